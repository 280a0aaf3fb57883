import { done, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { NamedServo } from '../arm/servo-bank.ts';
import type { Robot } from '../core/robot.ts';
import { move, reply, withSummary } from './reply.ts';

/** `isTaken` says whether a routine of the robot's is using the servos. */
export function exposeServos(robot: Robot, members: NamedServo[], isTaken: () => boolean): void {
  const servos: Record<string, object> = {};
  const ifFree = (request: () => Outcome): Outcome => (isTaken() ? refuse('in use; type stop()') : request());
  members.forEach((member) => {
    const servo = member.servo;
    const drive = (request: () => Outcome): void => move(robot, member.name, () => ifFree(request));
    const release = (): Outcome => {
      servo.release();
      return done();
    };
    servos[member.name] = withSummary(
      { min: member.limitsDeg[0], max: member.limitsDeg[1] },
      {
        to: (angleDeg: number, seconds?: number) => drive(() => servo.to(angleDeg, seconds)),
        pulse: (widthUs: number) => drive(() => servo.pulse(widthUs)),
        release: () => reply(robot, member.name, ifFree(release)),
        angle: servo.angle,
      },
    );
  });
  robot.prompt.expose('servos', servos);
  robot.help.push(
    `servos.NAME.to(degrees, seconds?) .pulse(us) .release() .angle(); NAME: ${Object.keys(servos).join(' ')}`,
  );
}
