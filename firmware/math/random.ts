const MODULUS = 2147483647;

/** Draws a whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** Park and Miller's generator. Its products fit in 53 bits, so every engine draws the same numbers. */
export function createRandom(seed: number): Random {
  let state = ((seed * 7919 + 12345) % (MODULUS - 1)) + 1;
  return (below) => (state = (state * 48271) % MODULUS) % below;
}
