import type { Job } from '../core/jobs.ts';
import { DISTANCE_SHIFT, GOAL } from '../kernels/maze/layout.ts';
import { createRandom } from '../math/random.ts';
import { firstWay, FORWARD_FIRST, LEFT_FIRST, randomWay, RIGHT_FIRST } from './choices.ts';
import { asFarAs, flood } from './flood.ts';
import { planByJunctions } from './junctions.ts';
import type { Heading } from './map.ts';
import { PLAIN, WARY, WEIGHTED, type Method } from './method.ts';
import type { Workspace } from './workspace.ts';

/** One of the strategies for finding the goal. */
export interface Search {
  /** Begins at once to leave in `flooded` where to go from here, which is nowhere if there is no route. */
  plan(cell: number, heading: Heading, then: Job): Job;
  /** Its choice among the ways of a plan. */
  pick(cell: number, ways: number, heading: Heading): Heading;
  /** Whether it plans afresh in every new cell, and not only when a wall is in its way. */
  stepwise: boolean;
}

/** The flood does not know which way the mouse faces, so it leaves out the turn that a way would begin with. */
function isAsGoodAhead({ cells, steps, flooded }: Workspace, cell: number, heading: Heading): boolean {
  if ((cells[cell] >> heading) & 1) return false;
  const ahead = flooded[cell + steps[heading]];
  return (ahead >> DISTANCE_SHIFT) + (~(ahead >> heading) & 1) <= flooded[cell] >> DISTANCE_SHIFT;
}

/** Those of the ways that bring it nearest to the middle of the goal. */
function inwardWays(work: Workspace, cell: number, ways: number): number {
  const east = work.centreX - 2 * (cell % work.width);
  const north = work.centreY - 2 * ((cell / work.width) | 0);
  const most = Math.max(
    ways & 1 ? north : -99,
    ways & 2 ? east : -99,
    ways & 4 ? -north : -99,
    ways & 8 ? -east : -99,
  );
  return (
    ways & (+(north === most) | (+(east === most) << 1) | (+(-north === most) << 2) | (+(-east === most) << 3))
  );
}

export function createSearch(work: Workspace, { strategy, seed }: Method): Search {
  const tolls = strategy === 'auto' ? WARY : strategy === 'weighted' ? WEIGHTED : PLAIN;
  const turns = strategy === 'right' ? RIGHT_FIRST : strategy === 'left' ? LEFT_FIRST : FORWARD_FIRST;
  const stepwise = tolls === PLAIN && strategy !== 'flood';
  const inward = tolls === WARY || strategy === 'centripetal';
  const random = strategy === 'random' && createRandom(seed);

  function pick(cell: number, ways: number, heading: Heading): Heading {
    // Mostly there is just one way, and no time to spare.
    if (inward && !(ways & (ways - 1))) return (ways >> 1) - (ways >> 3);
    if (tolls === WEIGHTED && isAsGoodAhead(work, cell, heading)) return heading;
    return random
      ? /*@__NOINLINE__*/ randomWay(ways, random)
      : firstWay(inward ? inwardWays(work, cell, ways) : ways, heading, turns);
  }

  const plan: Search['plan'] = (cell, heading, then) =>
    stepwise
      ? /*@__NOINLINE__*/ planByJunctions(work, cell, (ways) => pick(cell, ways, heading), then)
      : flood(work, GOAL, tolls | asFarAs(cell), then);

  return { plan, pick, stepwise };
}
