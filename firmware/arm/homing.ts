import type { StepperJoint, StepperJointSettings } from './stepper-joint.ts';

export interface Homing {
  start(): void;
  /** The joint stands still for a tick between two phases. */
  isBusy(): boolean;
  halt(): void;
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
  fail: (cause: string) => void,
): Homing {
  const { switchDeg, speedDegPerS, homeDeg } = settings.homing!;
  const toward = switchDeg < settings.limitsDeg[0] ? -1 : 1;
  const spanDeg = switchDeg - settings.limitsDeg[toward < 0 ? 1 : 0];
  let phase: (() => void) | undefined;

  function leave(): void {
    // A switch may bounce as it lets go.
    if (joint.isMoving() && Math.abs(joint.angle() - switchDeg) <= 1) return;
    joint.guardSwitch(true);
    phase = undefined;
  }

  function backOff(): void {
    if (joint.isMoving()) return;
    if (joint.isSeeking()) return fail('is stuck or cut');
    joint.setAngle(switchDeg);
    joint.to(homeDeg);
    phase = leave;
  }

  function seek(): void {
    if (joint.isMoving()) return;
    if (joint.isSeeking()) return fail('was not found');
    joint.seek(-toward * RELEASE_DEG, speedDegPerS / SLOWER, false);
    phase = backOff;
  }

  function forget(): void {
    phase = undefined;
    joint.guardSwitch(false);
    joint.setAngle();
  }

  return {
    start() {
      forget();
      joint.seek(spanDeg * BEYOND, speedDegPerS, true);
      phase = seek;
    },
    isBusy: () => !!phase,
    // A stopped motor is released, and may then be turned.
    halt: forget,
    update: () => phase && phase(),
  };
}
