import { angleRefusal } from '../../hal/drivers/angle-limits.ts';
import { createStepperRamp } from '../../hal/drivers/stepper-ramp.ts';
import type { Stepper } from '../../hal/drivers/stepper.ts';
import { done, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { Part } from '../core/robot.ts';
import { clamp } from '../math/clamp.ts';
import type { Joint } from './mover.ts';

export interface StepperJointSettings {
  name: string;
  stepsPerTurn: number;
  limitsDeg: [number, number];
  speedDegPerS: number;
  accelerationStepsPerS2: number;
  homing?: { switchDeg: number; speedDegPerS: number; homeDeg: number };
}

export interface StepperJoint extends Part, Joint {
  to(angleDeg: number): Outcome;
  /** Looks at no limit. */
  run(angleDeg: number, degPerS: number): void;
  /** It stands at this angle; with none, its angle is no longer known. */
  setAngle(angleDeg?: number): void;
  isHomed(): boolean;
}

/** A steered joint may run this much above its speed limit, to make up a step that it is behind. */
const CATCHING_UP = 1.1;

/** A stepper in degrees. Unless it homes, they are counted from where it stood at power-up. */
export function createStepperJoint(motor: Stepper, settings: StepperJointSettings, tickHz: number): StepperJoint {
  const ramp = createStepperRamp(motor, { accelerationStepsPerS2: settings.accelerationStepsPerS2, tickHz });
  const stepsPerDeg = settings.stepsPerTurn / 360;
  const mostStepsPerS = Math.ceil(settings.speedDegPerS * stepsPerDeg * CATCHING_UP);
  let zeroSteps = 0;
  let isHomed = !settings.homing;
  let steeredSteps = 0;
  /** Once a whole tick has passed with no `steer`, the ramp makes up the last step. */
  let steeredTicks = 0;

  function angle(): number {
    const exact = (motor.position() - zeroSteps) / stepsPerDeg;
    const legal = clamp(exact, settings.limitsDeg[0], settings.limitsDeg[1]);
    // The step nearest a limit may lie beyond it, and counts as the limit.
    return Math.round((Math.abs(exact - legal) * stepsPerDeg <= 0.5 ? legal : exact) * 1000) / 1000;
  }

  const stepsAt = (angleDeg: number): number => zeroSteps + Math.round(angleDeg * stepsPerDeg);
  const run = (angleDeg: number, degPerS: number): void =>
    ramp.moveTo(stepsAt(angleDeg), Math.ceil(degPerS * stepsPerDeg));
  const isMoving = (): boolean => steeredTicks > 0 || ramp.isMoving();

  return {
    to(angleDeg) {
      const refusal = isHomed ? angleRefusal(angleDeg, settings.limitsDeg) : refuse('not homed; type home()');
      if (refusal) return refusal;
      run(angleDeg, settings.speedDegPerS);
      return done();
    },
    run,
    angle,
    setAngle(angleDeg) {
      isHomed = angleDeg !== undefined;
      zeroSteps = motor.position() - Math.round((angleDeg || 0) * stepsPerDeg);
    },
    isHomed: () => isHomed,
    steer(angleMdeg) {
      steeredSteps = stepsAt(Math.round(angleMdeg) / 1000);
      steeredTicks = 2;
      motor.run(clamp((steeredSteps - motor.position()) * tickHz, -mostStepsPerS, mostStepsPerS));
    },
    isPowered: () => true,
    wake() {},
    isMoving,
    update() {
      if (steeredTicks && !--steeredTicks) ramp.moveTo(steeredSteps, mostStepsPerS);
      ramp.update();
    },
    halt() {
      steeredTicks = 0;
      ramp.halt();
    },
    isBusy: isMoving,
    describe: () => `${settings.name} ${isHomed ? Math.round(angle()) : 'not homed'}`,
  };
}
