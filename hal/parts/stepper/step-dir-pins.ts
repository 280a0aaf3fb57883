import type { i32 } from '../../../firmware/math/integers.ts';
import { OutputPin } from '../../chips/pins.ts';
import { poke32 } from '../../chips/registers.ts';
import type { Stopwatch } from '../../chips/stopwatch.ts';

/** High and low alike. The DRV8825 needs 1.9 µs, the A4988 1 µs and the TMC chips less. */
const LEAST_PULSE_US = 2;

/** A step/direction driver, for compiled code. */
export class StepDirPins {
  readonly step = new OutputPin();
  readonly direction = new OutputPin();
  isReversed = false;
  directionSetupUs: i32 = 0;
  stepsDue: i32 = 0;
  /** The way that the direction pin is set for, or 0 before the first step. */
  private way: i32 = 0;

  /** Sets the direction for the next `sendSteps`. */
  prepare(steps: i32, stopwatch: Stopwatch): void {
    this.stepsDue = Math.abs(steps);
    if (!steps || steps * this.way > 0) return;
    this.way = steps > 0 ? 1 : -1;
    this.direction.write(steps > 0 !== this.isReversed);
    stopwatch.wait(this.directionSetupUs);
  }
}

/** Above one step an interrupt, the steps go out in a burst. Two drivers share its waits; one alone is given twice. */
export function sendSteps(first: StepDirPins, second: StepDirPins, stopwatch: Stopwatch): void {
  for (let sent = 0; sent < first.stepsDue || sent < second.stepsDue; sent++) {
    if (sent) stopwatch.wait(LEAST_PULSE_US);
    if (sent < first.stepsDue) poke32(first.step.setRegister, first.step.setBit);
    if (sent < second.stepsDue) poke32(second.step.setRegister, second.step.setBit);
    stopwatch.wait(LEAST_PULSE_US);
    poke32(first.step.clearRegister, first.step.clearBit);
    poke32(second.step.clearRegister, second.step.clearBit);
  }
}
