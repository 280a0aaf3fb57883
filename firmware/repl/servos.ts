import { done, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { NamedServo } from '../arm/servo-bank.ts';
import type { Robot } from '../core/robot.ts';
import { move, reply, withSummary } from './reply.ts';

/** `isTaken` says whether a routine of the robot's is using the servos. */
export function exposeServos(robot: Robot, members: NamedServo[], isTaken: () => boolean): void {
  const servos: Record<string, object> = {};
  members.forEach((member) => {
    const servo = member.servo;
    const ifFree = (request: () => Outcome) => (): Outcome =>
      isTaken() ? refuse('in use; type stop()') : request();
    const release = ifFree(() => {
      servo.release();
      return done();
    });
    servos[member.name] = withSummary(
      { min: member.limitsDeg[0], max: member.limitsDeg[1] },
      {
        to: (angleDeg: number, seconds?: number) =>
          move(
            robot,
            member.name,
            ifFree(() => servo.to(angleDeg, seconds)),
          ),
        pulse: (widthUs: number) =>
          move(
            robot,
            member.name,
            ifFree(() => servo.pulse(widthUs)),
          ),
        release: () => reply(robot, member.name, release()),
        angle: servo.angle,
      },
    );
  });
  robot.prompt.expose('servos', servos);
  robot.help.push(
    `servos.NAME.to(degrees, seconds?) .pulse(us) .release() .angle(); NAME: ${Object.keys(servos).join(' ')}`,
  );
}
