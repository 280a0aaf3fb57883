import type { Servo } from '../../hal/drivers/servo.ts';
import type { Outcome } from '../../hal/ports/outcome.ts';
import type { TwoLinkPose } from '../arm/two-link.ts';
import type { Path } from './path.ts';

export interface ClawServos {
  shoulder: Servo;
  elbow: Servo;
  gripper: Servo;
}

/** A queue of moves for the claw's three servos. Each begins once the one before has settled. */
export interface Mover {
  pose(): TwoLinkPose;
  follow(path: Path): void;
  /** Follows a path with a gentle start, which keeps both joints true to it while the load is close to others. */
  lift(path: Path): void;
  grip(angleDeg: number): void;
  afterwards(action: () => void): void;
  clear(): void;
  isBusy(): boolean;
  update(elapsedUs: number): void;
}

/** A servo trails its pulses by a frame or two. */
const SETTLE_US = 60000;
const LIFT_MDEG = 3000;

/** A planned move that a servo refuses is a fault in the planner, and must stop the arm. */
function insist(outcome: Outcome): void {
  if (!outcome.ok) throw new Error(outcome.reason);
}

export function createMover(servos: ClawServos, speedDegPerS: number): Mover {
  let queue: (() => void)[] = [];
  let stillUs = 0;

  function pose(): TwoLinkPose {
    return [Math.round(servos.shoulder.angle() * 1000), Math.round(servos.elbow.angle() * 1000)];
  }

  /** Goes toward the target until either joint has turned `mostMdeg`. */
  function turnTo(target: TwoLinkPose, mostMdeg: number, degPerS: number): void {
    const now = pose();
    const turnMdeg = Math.max(Math.abs(target[0] - now[0]), Math.abs(target[1] - now[1]));
    const part = Math.min(1, mostMdeg / turnMdeg);
    [servos.shoulder, servos.elbow].forEach((servo, i) => {
      insist(
        servo.to((now[i] + Math.round((target[i] - now[i]) * part)) / 1000, (turnMdeg * part) / 1000 / degPerS),
      );
    });
  }

  function follow(path: Path): void {
    path.forEach((target) => queue.push(() => turnTo(target, Infinity, speedDegPerS)));
  }

  return {
    pose,
    follow,
    lift(path) {
      queue.push(() => turnTo(path[0], LIFT_MDEG, speedDegPerS / 8));
      follow(path);
    },
    grip(angleDeg) {
      queue.push(() => insist(servos.gripper.to(angleDeg)));
    },
    afterwards(action) {
      queue.push(action);
    },
    clear() {
      queue = [];
    },
    isBusy: () => queue.length > 0,
    update(elapsedUs) {
      if (!queue.length) return;
      const moving = servos.shoulder.isMoving() || servos.elbow.isMoving() || servos.gripper.isMoving();
      stillUs = moving ? 0 : stillUs + elapsedUs;
      if (stillUs < SETTLE_US) return;
      stillUs = 0;
      queue.shift()!();
    },
  };
}
