import type { Job } from '../core/jobs.ts';
import { CELLS_FIRST, OPEN_SHIFT, TURNS_COST, UNKNOWN_SHIFT } from '../kernels/flood.ts';
import { DYNAMICS, GOAL, offsetOf, RESUME } from '../kernels/maze/layout.ts';
import { BUSY, BY_CELLS, BY_TIME, HOPEFUL, START_SHIFT } from '../kernels/fastest.ts';
import { asFarAs, flood } from './flood.ts';
import type { Dynamics } from './timing.ts';
import type { Workspace } from './workspace.ts';

const FEWEST_DOUBTS = CELLS_FIRST | (1 << OPEN_SHIFT) | (2 << UNKNOWN_SHIFT);
const FEWEST_TURNS = CELLS_FIRST | (1 << OPEN_SHIFT) | TURNS_COST;

function findRoute(work: Workspace, order: number, then: Job): Job {
  const tolls = order & HOPEFUL ? FEWEST_DOUBTS : FEWEST_TURNS;
  order |= work.start << START_SHIFT;
  return flood(work, GOAL, tolls | asFarAs(work.start), function piece(): Job {
    work.routeLength = work.fastestKernel(work.words, order);
    order = RESUME;
    return work.routeLength === BUSY ? piece : then;
  });
}

/**
 * Begins at once to find a route of the fewest cells. A hopeful one may pass through unknown walls, though as few as it
 * can; any other keeps to open ones, and turns as seldom as it can.
 */
export function findShortest(work: Workspace, hopeful: boolean, then: Job): Job {
  return findRoute(work, hopeful ? BY_CELLS | HOPEFUL : BY_CELLS, then);
}

/** Finds the route that takes the least time, from rest in the start cell to rest in a goal cell. */
export function findFastest(work: Workspace, dynamics: Dynamics, hopeful: boolean, then: Job): Job {
  work.words.set(dynamics, offsetOf(work.words, DYNAMICS) / 4);
  return () => findRoute(work, hopeful ? BY_TIME | HOPEFUL : BY_TIME, then);
}
