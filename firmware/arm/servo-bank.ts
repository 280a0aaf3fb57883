import type { JointServo } from '../../hal/drivers/joint-servo.ts';
import type { Part } from '../core/robot.ts';

export interface NamedServo {
  name: string;
  servo: JointServo;
  limitsDeg: [number, number];
  /** By default a stopped servo holds, since a loaded arm that goes limp falls. */
  releaseOnStop: boolean;
}

/** A servo draws its stall current when its pulses begin; all at once, they would brown the board out. */
const WAKE_GAP_US = 200000;

/** Runs the servos of a rig, and starts the pulses of one at a time. */
export function createServoBank(members: NamedServo[]): Part {
  let untilWakeUs = 0;
  return {
    update(elapsedUs) {
      if (untilWakeUs > 0) untilWakeUs -= elapsedUs;
      for (let i = 0; i < members.length; i++) {
        const servo = members[i].servo;
        if (!servo.isMoving()) continue;
        if (!servo.isPowered()) {
          if (untilWakeUs > 0) continue;
          untilWakeUs = WAKE_GAP_US;
        }
        servo.update(elapsedUs);
      }
    },
    halt() {
      // Holding touches no pin and cannot fail, so it comes first for all.
      members.forEach((member) => member.servo.hold());
      members.forEach((member) => member.releaseOnStop && member.servo.release());
    },
    isBusy: () => members.some((member) => member.servo.isMoving()),
    describe: () =>
      members
        .map((member) => `${member.name} ${member.servo.isPowered() ? Math.round(member.servo.angle()) : 'off'}`)
        .join(', '),
  };
}
