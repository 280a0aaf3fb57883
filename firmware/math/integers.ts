// What compiled code counts with. Each quotient is cut toward zero, so JavaScript gets the very same numbers.

/** A whole number of 32 bits, with a sign. A result that could overflow is the author's to avoid, or to cut with `| 0`. */
export type i32 = number;

/** In compiled code this has 64 bits, and so has any product with it. It must stay within a double's 53. */
export function wide(value: i32): number {
  return value;
}

export function narrow(value: number): i32 {
  return value | 0;
}

/** A field that holds so many objects. */
export function arrayOf<T>(length: number, type: new () => T): T[] {
  return new Array(length).fill(0).map(() => new type());
}

/** a × b / c, with no overflow on the way. */
export function scale(a: i32, b: i32, c: i32): i32 {
  return narrow((wide(a) * b) / c);
}

export function divide(a: i32, b: i32): i32 {
  return (a / b) | 0;
}
