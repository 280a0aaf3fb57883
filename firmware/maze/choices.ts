// How a mouse picks among ways, given as a bit for each heading. There must be at least one.
import type { Random } from '../math/random.ts';
import { BACK, LEFT, RIGHT, type Heading } from './map.ts';

/** Turns, two bits each, with the most liked lowest. */
export const FORWARD_FIRST = (RIGHT << 2) | (LEFT << 4) | (BACK << 6);
export const RIGHT_FIRST = RIGHT | (LEFT << 4) | (BACK << 6);
export const LEFT_FIRST = LEFT | (RIGHT << 4) | (BACK << 6);

export function firstWay(ways: number, heading: Heading, turns: number): Heading {
  while (!((ways >> ((heading + turns) & 3)) & 1)) turns >>= 2;
  return (heading + turns) & 3;
}

export function randomWay(ways: number, random: Random): Heading {
  for (;;) {
    const way = random(4);
    if (ways & (1 << way)) return way;
  }
}
