import { done, type Outcome } from '../../hal/ports/outcome.ts';
import type { NamedServo } from '../arm/servo-bank.ts';
import type { Guide } from '../arm/servo-calibration.ts';
import type { Robot } from '../core/robot.ts';
import { move, reply, unlessTaken, withSummary } from './reply.ts';

export type GuidedServo = NamedServo & { guide: Guide };

export function exposeServos(robot: Robot, members: GuidedServo[], isTaken: () => boolean): void {
  const servos: Record<string, object> = {};
  members.forEach((member) => {
    const servo = member.servo;
    const drive = (request: () => Outcome): void => move(robot, member.name, () => unlessTaken(isTaken, request));
    const release = (): Outcome => {
      servo.release();
      return done();
    };
    servos[member.name] = withSummary(
      { min: member.limitsDeg[0], max: member.limitsDeg[1] },
      {
        to: (angleDeg: number, seconds?: number) => drive(() => servo.to(angleDeg, seconds)),
        pulse: (widthUs: number) => drive(() => servo.pulse(widthUs)),
        release: () => reply(robot, member.name, unlessTaken(isTaken, release)),
        angle: servo.angle,
        calibrate: () => drive(member.guide.begin),
        nudge: (byUs: unknown) => drive(() => member.guide.nudge(byUs)),
        mark: (angleDeg: unknown) => drive(() => member.guide.mark(angleDeg)),
      },
    );
  });
  robot.prompt.expose('servos', servos);
  robot.help.push(
    `servos.NAME.to(degrees, seconds?) .pulse(us) .release() .angle() .calibrate(); NAME: ${Object.keys(servos).join(' ')}`,
  );
}
