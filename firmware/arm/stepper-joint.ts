import { angleRefusal } from '../../hal/drivers/angle-limits.ts';
import type { StepperRamp } from '../../hal/drivers/stepper-ramp.ts';
import { done, type Outcome } from '../../hal/ports/outcome.ts';
import type { Part } from '../core/robot.ts';

export interface StepperJointSettings {
  name: string;
  stepsPerTurn: number;
  limitsDeg: [number, number];
  speedDegPerS: number;
}

export interface StepperJoint extends Part {
  to(angleDeg: number): Outcome;
  angle(): number;
}

/** A stepper in degrees, counted from where it stood at power-up. */
export function createStepperJoint(ramp: StepperRamp, settings: StepperJointSettings): StepperJoint {
  const stepsPerDeg = settings.stepsPerTurn / 360;
  const angle = (): number => Math.round((ramp.position() / stepsPerDeg) * 1000) / 1000;
  return {
    to(angleDeg) {
      const refusal = angleRefusal(angleDeg, settings.limitsDeg);
      if (refusal) return refusal;
      ramp.moveTo(Math.round(angleDeg * stepsPerDeg), Math.ceil(settings.speedDegPerS * stepsPerDeg));
      return done();
    },
    angle,
    update: ramp.update,
    halt: ramp.halt,
    isBusy: ramp.isMoving,
    describe: () => `${settings.name} ${Math.round(angle())}`,
  };
}
