import type { Stepper } from '../../hal/drivers/stepper.ts';
import type { Locator } from './locator.ts';
import { clamp } from '../math/clamp.ts';
import { RADIANS } from './units.ts';

export interface DriveSettings {
  stepUm: number;
  trackUm: number;
  accelerationUmPerS2: number;
}

/** Two wheels, seen as a speed and a rate of turn. */
export interface Drive {
  /** The wheels' real size over the rig's. */
  scale: number;
  /** How far a point at a sensor's reach has moved, in all. */
  sweptUm: number;
  /** Tells the locator of the steps sent since the last call. */
  count(): void;
  /** Gets as near to these as the wheels can in this time. */
  roll(speedUmPerS: number, turnMdegPerS: number, seconds: number): void;
  isRolling(): boolean;
  /** Stops at once, with no ramp. */
  halt(): void;
}

/** Plans use all of the rig's acceleration, and steering may add this much to it. */
export const STEERING_HEADROOM = 1.1;
/** Swept for each millidegree of a turn. */
const REACH_UM = 2;

export function createDrive(left: Stepper, right: Stepper, locator: Locator, settings: DriveSettings): Drive {
  const { stepUm, trackUm, accelerationUmPerS2 } = settings;
  let leftRate = 0;
  let rightRate = 0;
  // Differences of rounded totals, unlike rounded differences, add up to no error.
  let sum = 0;
  let difference = 0;

  const drive: Drive = {
    scale: 1,
    sweptUm: 0,
    count() {
      const leftSteps = left.position();
      const rightSteps = right.position();
      const halfStepUm = (stepUm * drive.scale) / 2;
      const stepMdeg = (stepUm * drive.scale) / trackUm / RADIANS;
      const forwardUm = Math.round((leftSteps + rightSteps) * halfStepUm) - Math.round(sum * halfStepUm);
      const turnedMdeg = Math.round((rightSteps - leftSteps) * stepMdeg) - Math.round(difference * stepMdeg);
      sum = leftSteps + rightSteps;
      difference = rightSteps - leftSteps;
      drive.sweptUm += Math.abs(forwardUm) + Math.abs(turnedMdeg) * REACH_UM;
      locator.move(forwardUm, turnedMdeg);
    },
    roll(speedUmPerS, turnMdegPerS, seconds) {
      const biasMdegPerS = (turnMdegPerS * locator.overturnPpm + speedUmPerS * locator.driftMdegPerM) / 1e6;
      const steerUmPerS = ((turnMdegPerS - biasMdegPerS) * RADIANS * trackUm) / 2;
      const step = stepUm * drive.scale;
      const change = Math.max(1, Math.floor((accelerationUmPerS2 * STEERING_HEADROOM * seconds) / step));
      leftRate += clamp(Math.round((speedUmPerS - steerUmPerS) / step) - leftRate, -change, change);
      rightRate += clamp(Math.round((speedUmPerS + steerUmPerS) / step) - rightRate, -change, change);
      left.run(leftRate);
      right.run(rightRate);
    },
    isRolling: () => !!(leftRate || rightRate),
    halt() {
      left.run((leftRate = 0));
      right.run((rightRate = 0));
    },
  };
  return drive;
}
