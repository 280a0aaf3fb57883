import type { MouseRig } from '../../../board-profiles/rig-schema.ts';
import { fakeStepDirMotor } from '../../../hal/mock/devices/steppers.ts';
import type { World } from '../../../hal/mock/wiring.ts';

/** A stepper's setpoint is the rate of its pulses. Gives the mean of the two wheels' now, in mm/s by the rig's measures. */
export function setpointProbe({ wheels }: MouseRig): World<() => number> {
  return (wiring) => {
    const speeds = [wheels.left, wheels.right].map((spec) => {
      const motor = fakeStepDirMotor(spec)(wiring);
      const mmPerStep = (Math.PI * wheels.diameterMm) / (spec.stepsPerTurn * spec.microsteps);
      return () => (spec.reversed ? -1 : 1) * motor.stepsPerS * mmPerStep;
    });
    return () => (speeds[0]() + speeds[1]()) / 2;
  };
}
