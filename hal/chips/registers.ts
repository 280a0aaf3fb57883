// How compiled code reaches a chip. The compiler turns each call into one load or store.
import type { i32 } from '../../firmware/math/integers.ts';

function compiledOnly(): never {
  throw new Error('only compiled code reaches a register');
}

export const peek32: (address: i32) => i32 = compiledOnly;
export const poke32: (address: i32, value: i32) => void = compiledOnly;
/** Where an object of the core lies, for a peripheral that writes to RAM. */
export const addressOf: (object: object) => i32 = compiledOnly;

/** Far longer than any conversion takes. A peripheral that has hung must not hang the interrupt. */
const MOST_POLLS = 500;

/** Returns whether one of these bits came to be set. */
export function waitFor(register: i32, bits: i32): boolean {
  for (let poll = 0; poll < MOST_POLLS; poll++) {
    if (peek32(register) & bits) return true;
  }
  return false;
}
