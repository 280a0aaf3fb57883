import { clamp } from '../../../firmware/math/clamp.ts';
import { divide, scale, type i32 } from '../../../firmware/math/integers.ts';
import { root } from '../../../firmware/math/root.ts';

/** Braking is planned with so many thousandths of the acceleration, which leaves room to make up for rounding. */
const BRAKING = 900;
/** Any motor starts and stops at this many steps a second with no ramp. */
const CRAWL = 37;
// These keep a squared rate within 32 bits, and still allow 75,000 steps a second.
const MOST_ACCELERATION = 10000000;
const MOST_HALF_LEAD = 14000;
const MOST_SQUARE = 1800000000;

/** A stepper's rate, and how it may change. It goes by the steps really sent, so no error adds up. */
export class Ramp {
  tickHz: i32 = 0;
  accelerationStepsPerS2: i32 = 0;
  milliStepsPerS: i32 = 0;

  /** The fastest rate from which it can stop in so many steps, if it begins to brake `lagUs` late. */
  stoppable(steps: i32, lagUs: i32): i32 {
    const halfBraking = Math.max(1, scale(this.acceleration(), BRAKING, 2000));
    const halfLead = Math.min(MOST_HALF_LEAD, scale(halfBraking, lagUs, 1000000));
    const square = halfBraking * Math.min(steps, divide(MOST_SQUARE, halfBraking));
    return 2 * (root(halfLead * halfLead + square) - halfLead);
  }

  /** The rate at which to head for a stop that is so many steps away, in either direction. */
  toward(steps: i32, topStepsPerS: i32): i32 {
    if (!steps) return 0;
    const distance = Math.abs(steps);
    const withinATick = Math.min(distance - 1, topStepsPerS) * this.tickHz + this.crawl();
    const braked = Math.max(this.crawl(), this.stoppable(distance, divide(500000, this.tickHz)));
    const rate = Math.min(topStepsPerS, Math.min(withinATick, braked));
    return steps < 0 ? -rate : rate;
  }

  /** By as much as the acceleration allows in this time. */
  changeTo(stepsPerS: i32, elapsedUs: i32): void {
    const rate = this.milliStepsPerS;
    const crawl = 1000 * this.crawl();
    const change = scale(this.acceleration(), elapsedUs, 1000);
    const allowed = Math.abs(rate) > crawl ? change : Math.max(change, crawl - Math.abs(rate));
    const canStopDead = !stepsPerS && Math.abs(rate) <= crawl;
    this.milliStepsPerS = canStopDead ? 0 : clamp(1000 * stepsPerS, rate - allowed, rate + allowed);
  }

  /** Less than a step a tick, so that the last step is seen before another follows. */
  private crawl(): i32 {
    return Math.min(CRAWL, (3 * this.tickHz) >> 2);
  }

  private acceleration(): i32 {
    return Math.min(MOST_ACCELERATION, this.accelerationStepsPerS2);
  }
}
