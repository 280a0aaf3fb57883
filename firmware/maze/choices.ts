// How a mouse picks among ways, given as a bit for each heading. There must be at least one.
import type { Random } from '../math/random.ts';
import { BACK, LEFT, RIGHT, type Heading } from './map.ts';
import type { Workspace } from './workspace.ts';

/** Turns, the most liked first. */
export const FORWARD_FIRST = [0, RIGHT, LEFT, BACK];
export const RIGHT_FIRST = [RIGHT, 0, LEFT, BACK];
export const LEFT_FIRST = [LEFT, 0, RIGHT, BACK];

/** Mostly there is just one, and no time to spare. */
const isOne = (ways: number): boolean => !(ways & (ways - 1));
const onlyWay = (ways: number): Heading => (ways >> 1) - (ways >> 3);

export function firstWay(ways: number, heading: Heading, turns: number[]): Heading {
  if (isOne(ways)) return onlyWay(ways);
  let i = 0;
  while (i < 3 && !(ways & (1 << ((heading + turns[i]) & 3)))) i++;
  return (heading + turns[i]) & 3;
}

/** The way that brings it nearest to the middle of the goal. */
export function inwardWay(work: Workspace, cell: number, ways: number, heading: Heading): Heading {
  if (isOne(ways)) return onlyWay(ways);
  const east = work.centreX - 2 * (cell % work.width);
  const north = work.centreY - 2 * ((cell / work.width) | 0);
  let best = 0;
  let bestPull = -Infinity;
  for (let i = 0; i < 4; i++) {
    const way = (heading + FORWARD_FIRST[i]) & 3;
    const pull = (way & 1 ? east : north) * (way & BACK ? -1 : 1);
    if (!(ways & (1 << way)) || pull <= bestPull) continue;
    best = way;
    bestPull = pull;
  }
  return best;
}

export function randomWay(ways: number, random: Random): Heading {
  for (;;) {
    const way = random(4);
    if (ways & (1 << way)) return way;
  }
}
