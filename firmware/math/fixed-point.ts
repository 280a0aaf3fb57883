// Fractions for compiled code, as whole numbers over `ONE`. Angles are in millidegrees.
import { divide, narrow, scale, wide, type i32 } from './integers.ts';

export const ONE = 32768;
export const QUARTER_TURN = 90000;
export const WHOLE_TURN = 4 * QUARTER_TURN;

export function fraction(part: i32, whole: i32): i32 {
  return scale(part, ONE, whole);
}

export function times(value: i32, share: i32): i32 {
  return narrow((wide(value) * share) / ONE);
}

/** The same to the nearest whole number, for a product under 2^31. Its errors do not add up. */
export function timesRounded(value: i32, share: i32): i32 {
  return (value * share + (ONE >> 1)) >> 15;
}

/** a × u + b × v, where `u` and `v` are fractions. */
export function dot(a: i32, u: i32, b: i32, v: i32): i32 {
  return narrow((wide(a) * u + wide(b) * v) / ONE);
}

/** A polynomial that is good to 2e-4, and exact at each quarter turn. */
export function cosine(angleMdeg: i32): i32 {
  const riseMdeg = Math.abs((Math.abs(angleMdeg) % WHOLE_TURN) - 2 * QUARTER_TURN) - QUARTER_TURN;
  const rise = divide(riseMdeg * (ONE >> 4), QUARTER_TURN >> 4);
  const square = (rise * rise) >> 15;
  return divide(rise * (51453 - ((square * (21026 - ((square * 2341) >> 15))) >> 15)), ONE);
}

export function sine(angleMdeg: i32): i32 {
  return cosine(angleMdeg - QUARTER_TURN);
}

export function nearest(value: i32, multiple: i32): i32 {
  const half = multiple >> 1;
  return divide(value + (value < 0 ? -half : half), multiple) * multiple;
}

/** Divides a stream of amounts, and carries each remainder over to the next so that nothing is lost. */
export class Carry {
  private remainder: i32 = 0;

  divide(amount: i32, divisor: i32): i32 {
    const total = this.remainder + amount;
    const quotient = divide(total, divisor);
    this.remainder = total - quotient * divisor;
    return quotient;
  }
}
