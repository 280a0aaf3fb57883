// How a mouse picks among ways, given as a bit for each heading. There must be at least one.
import type { i32 } from '../../math/integers.ts';
import { BACK, LEFT, RIGHT, type Heading } from '../map.ts';

/** Turns, two bits each, with the most liked lowest. */
export const FORWARD_FIRST = (RIGHT << 2) | (LEFT << 4) | (BACK << 6);
export const RIGHT_FIRST = RIGHT | (LEFT << 4) | (BACK << 6);
export const LEFT_FIRST = LEFT | (RIGHT << 4) | (BACK << 6);

export function firstWay(ways: i32, heading: Heading, turns: i32): Heading {
  while (!((ways >> ((heading + turns) & 3)) & 1)) turns >>= 2;
  return (heading + turns) & 3;
}

export function areSeveral(ways: i32): boolean {
  return (ways & (ways - 1)) !== 0;
}

/** Those of the ways that lead most directly toward a point so far east and north. */
export function waysToward(ways: i32, east: i32, north: i32): i32 {
  let best = 0;
  let most = 0;
  for (let heading = 0; heading < 4; heading++) {
    const along = heading & 1 ? east : north;
    const gain = heading & BACK ? -along : along;
    if (!((ways >> heading) & 1) || (best && gain < most)) continue;
    best = (gain > most ? 0 : best) | (1 << heading);
    most = gain;
  }
  return best;
}
