import { clamp } from '../../math/clamp.ts';
import * as at from './layout.ts';

/** Counts the pulses of a wheel's timer as hal/espruino's pulse trains do, for which the mouse's tick has no time. */
export interface Wheel {
  umPerS: number;
  /** Since the last call, with the rate that `roll` gave taken up when the firmware set it. */
  steps(): number;
  /** Gets as near to this speed as it may. True if it starts. */
  roll(wantedUmPerS: number, changeUmPerS: number): boolean;
}

/** An RP2040 reaches no lower than 8 Hz. Rates are odd, since an ESP32 moves a pin at 5 kHz to a shared timer. */
const LEAST_HZ = 9;
const LONGEST_US = 1e6;

/** Times are in cycles of the timer's clock. */
export function createWheel(words: Int32Array, first: number): Wheel {
  const rate = words.subarray(first);
  let sign = 0;
  let steps = 0;
  let sinceUs = 0;
  let age = 0;
  let period = 0;
  let top = 0;
  let half = 0;
  let highFor = 0;

  function catchUp(untilUs: number): void {
    if (period) age += clamp((untilUs - sinceUs) | 0, 0, LONGEST_US) * words[at.TIMER_MHZ];
    sinceUs = untilUs;
    if (!period || age < period) return;
    steps += sign * (((age / period) | 0) - +(highFor >= period));
    age %= period;
    highFor = half;
  }

  function takeUpRate(): void {
    const wasHigh = sign && age < highFor;
    sign = rate[at.HZ] && 2 * rate[at.FORWARD] - 1;
    if (!sign) return;
    const timer = words[at.TIMER];
    const cycles = ((words[at.TIMER_MHZ] * 1e6) / rate[at.HZ]) | 0;
    const prescale = (cycles >> 16) + 1;
    const lastTop = top;
    const lastPeriod = period;
    top = (cycles / prescale) | 0;
    period = prescale * (top + (timer >> 1));
    half = prescale * (top >> 1);
    if (timer !== at.PRELOADS || period !== lastPeriod) {
      highFor = timer === at.PRELOADS && lastTop ? prescale * (lastTop >> 1) : half;
      age = timer || !lastPeriod ? 0 : ((age * period) / lastPeriod) | 0;
    }
    if (!wasHigh && age < highFor) steps += sign;
  }

  const wheel: Wheel = {
    umPerS: 0,
    steps() {
      steps = 0;
      catchUp(rate[at.WRITTEN_US]);
      takeUpRate();
      catchUp(words[at.NOW_US]);
      return steps;
    },
    roll(wantedUmPerS, changeUmPerS) {
      const last = wheel.umPerS;
      const next = clamp(wantedUmPerS, last - changeUmPerS, last + changeUmPerS);
      // It stands for a tick before it turns the other way, so its direction is only ever set at rest.
      wheel.umPerS = next * last < 0 ? 0 : next;
      const hz = ((Math.abs(wheel.umPerS) * 1e5) / (words[at.STEP_NM] * words[at.SLOW_PERCENT])) | 0;
      rate[at.HZ] = hz && Math.max(LEAST_HZ, hz | 1);
      rate[at.FORWARD] = +(next > 0);
      return hz > 0 && !sign;
    },
  };
  return wheel;
}
