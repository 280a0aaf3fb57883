import type { LimitSwitch } from '../../hal/drivers/switches.ts';
import type { StepperJoint, StepperJointSettings } from './stepper-joint.ts';

export interface Homing {
  start(): void;
  /** While it is, the switch is meant to trip. */
  isOnSwitch(): boolean;
  halt(): void;
  /** Comes before the joint's own. */
  update(): void;
}

/** It seeks for the joint's whole span and this share more. */
const BEYOND = 1.2;
/** A switch that has not let go within this angle is stuck. */
const RELEASE_DEG = 10;
/** The switch is read once a tick, so the joint backs off this much more slowly to find its edge. */
const SLOWER = 8;

/** Seeks the switch, backs off until it lets go, which marks `switchDeg`, and turns to `homeDeg`. */
export function createHoming(
  joint: StepperJoint,
  settings: StepperJointSettings,
  limit: LimitSwitch,
  fail: (cause: string) => void,
): Homing {
  const { switchDeg, speedDegPerS, homeDeg } = settings.homing!;
  const toward = switchDeg < settings.limitsDeg[0] ? -1 : 1;
  const spanDeg = switchDeg - settings.limitsDeg[toward < 0 ? 1 : 0];
  let phase: (() => void) | undefined;

  function leave(): void {
    // A switch may bounce as it lets go.
    if (!joint.isMoving() || Math.abs(joint.angle() - switchDeg) > 1) phase = undefined;
  }

  function backOff(): void {
    if (limit.isTripped()) return joint.isMoving() ? undefined : fail('is stuck or cut');
    joint.halt();
    joint.setAngle(switchDeg);
    joint.to(homeDeg);
    phase = leave;
  }

  function seek(): void {
    if (!limit.isTripped()) return joint.isMoving() ? undefined : fail('was not found');
    joint.halt();
    joint.run(joint.angle() - toward * RELEASE_DEG, speedDegPerS / SLOWER);
    phase = backOff;
  }

  return {
    start() {
      joint.setAngle();
      joint.run(spanDeg * BEYOND, speedDegPerS);
      phase = seek;
    },
    isOnSwitch: () => !!phase,
    halt() {
      phase = undefined;
      // A stopped motor is released, and may then be turned.
      joint.setAngle();
    },
    update: () => phase && phase(),
  };
}
