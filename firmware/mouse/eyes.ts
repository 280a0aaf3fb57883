import { EYE_WORDS, EYES, FULL_LEVEL, LEVEL } from '../kernels/drive/layout.ts';

export const EYE_NAMES = ['left', 'frontLeft', 'frontRight', 'right'] as const;

/** Where each sensor's words begin. */
export const LEFT_EYE = EYES;
export const FRONT_LEFT_EYE = EYES + EYE_WORDS;
export const FRONT_RIGHT_EYE = EYES + 2 * EYE_WORDS;
export const RIGHT_EYE = EYES + 3 * EYE_WORDS;

/** A level from 0 to 1. */
export type Read = () => number;
export type Light = (on: boolean) => void;

/**
 * Returns a function that puts each sensor's level in the words: what it reads lit, less what it reads in the dark.
 * The lists are in the order of `EYE_NAMES`. The interpreter takes longer between two statements than a receiver takes
 * to settle. A loop, or a driver for each sensor, would double the time.
 */
export function sampler(
  words: Int32Array,
  lightSides: Light,
  lightFront: Light,
  lit: Read[],
  dark: Read[],
): () => void {
  const [left, frontLeft, frontRight, right] = lit;
  const [darkLeft, darkFrontLeft, darkFrontRight, darkRight] = dark;
  return () => {
    lightSides(true);
    const leftLevel = left();
    const rightLevel = right();
    lightSides(false);
    lightFront(true);
    const frontLeftLevel = frontLeft();
    const frontRightLevel = frontRight();
    lightFront(false);
    words[LEFT_EYE + LEVEL] = (leftLevel - darkLeft()) * FULL_LEVEL;
    words[RIGHT_EYE + LEVEL] = (rightLevel - darkRight()) * FULL_LEVEL;
    words[FRONT_LEFT_EYE + LEVEL] = (frontLeftLevel - darkFrontLeft()) * FULL_LEVEL;
    words[FRONT_RIGHT_EYE + LEVEL] = (frontRightLevel - darkFrontRight()) * FULL_LEVEL;
  };
}
