import type { Job } from '../core/jobs.ts';
import { GOAL } from '../kernels/maze/layout.ts';
import { createRandom } from '../math/random.ts';
import { firstWay, FORWARD_FIRST, inwardWay, LEFT_FIRST, randomWay, RIGHT_FIRST } from './choices.ts';
import { flood } from './flood.ts';
import { createJunctionSearch } from './junctions.ts';
import type { Heading } from './map.ts';
import { PLAIN, WARY, WEIGHTED, type Method } from './method.ts';
import type { Workspace } from './workspace.ts';

/** One of the strategies for finding the goal. */
export interface Search {
  /** Leaves in `ways` where to go from here, which is nowhere if there is no route. */
  plan(cell: number, heading: Heading, then: Job): Job;
  /** Its choice among the ways of a plan. */
  pick(cell: number, ways: number, heading: Heading): Heading;
  /** Whether it plans afresh in every new cell, and not only when a wall is in its way. */
  stepwise: boolean;
}

export function createSearch(work: Workspace, { strategy, seed }: Method): Search {
  const tolls = strategy === 'auto' ? WARY : strategy === 'weighted' ? WEIGHTED : PLAIN;
  const turns = strategy === 'right' ? RIGHT_FIRST : strategy === 'left' ? LEFT_FIRST : FORWARD_FIRST;
  const stepwise = tolls === PLAIN && strategy !== 'flood';
  const isInward = strategy === 'auto' || strategy === 'centripetal';
  const junctions = createJunctionSearch(work);
  const random = createRandom(seed);

  /** The flood does not know which way the mouse faces, so it leaves out the turn that a way would begin with. */
  function isAsGoodAhead(cell: number, heading: Heading): boolean {
    const next = cell + work.steps[heading];
    if (work.cells[cell] & (1 << heading)) return false;
    return work.distances[next] + (work.ways[next] & (1 << heading) ? 0 : 1) <= work.distances[cell];
  }

  function pick(cell: number, ways: number, heading: Heading): Heading {
    if (isInward) return inwardWay(work, cell, ways, heading);
    if (tolls === WEIGHTED && isAsGoodAhead(cell, heading)) return heading;
    if (strategy === 'random') return randomWay(ways, random);
    return firstWay(ways, heading, turns);
  }

  function plan(cell: number, heading: Heading, then: Job): Job {
    const byFlood = flood(work, GOAL, tolls, then);
    if (!stepwise) return byFlood;
    // With no junction left, only ground that an earlier search has mapped can still lead to the goal.
    return junctions.plan(
      cell,
      (ways) => pick(cell, ways, heading),
      () => (work.ways[cell] ? then : byFlood),
    );
  }

  return { plan, pick, stepwise };
}
