import { clamp } from '../../../firmware/math/clamp.ts';
import { scale, type i32 } from '../../../firmware/math/integers.ts';

/** The phase counts 2^24 to a step, so that a millisecond at 75,000 steps a second fits in it. */
const STEP_BITS = 24;
const WHOLE_STEP = 1 << STEP_BITS;
/** A little over one tick's worth at that rate. */
export const MOST_STEPS_AN_ORDER = 200;

/** Says when a motor's next step is due, and counts those that are taken. An order is a rate and a most of steps. */
export class StepSchedule {
  /** Steps taken, forward less backward. */
  position: i32 = 0;
  private phase: i32 = 0;
  private phasePerUs: i32 = 0;
  private stepsAllowed: i32 = 0;

  /** The rate is `steps` in so many microseconds. */
  order(steps: i32, inUs: i32, mostSteps: i32): void {
    this.phasePerUs = scale(steps, WHOLE_STEP, inUs);
    this.stepsAllowed = mostSteps;
  }

  stop(): void {
    this.stepsAllowed = 0;
    this.phase = 0;
  }

  /** The steps that the caller must now make, which are negative if backward. */
  takeDue(elapsedUs: i32): i32 {
    if (!this.stepsAllowed) return 0;
    this.phase += this.phasePerUs * elapsedUs;
    const steps = clamp((this.phase + (WHOLE_STEP >> 1)) >> STEP_BITS, -this.stepsAllowed, this.stepsAllowed);
    this.position += steps;
    this.stepsAllowed -= Math.abs(steps);
    this.phase = this.stepsAllowed ? this.phase - steps * WHOLE_STEP : 0;
    return steps;
  }
}
