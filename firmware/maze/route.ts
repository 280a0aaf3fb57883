import type { Job } from '../core/jobs.ts';
import * as at from '../kernels/maze/layout.ts';
import { flood, runKernel } from './flood.ts';
import { LARGEST_SIDE } from './map.ts';
import type { Dynamics } from './timing.ts';
import type { Workspace } from './workspace.ts';

/** A toll for a step that no sum of ones along a route can outweigh. */
const STEP = LARGEST_SIDE * LARGEST_SIDE;
const FEWEST_DOUBTS = STEP * at.OPEN_TOLL + (STEP + 1) * at.UNKNOWN_TOLL;
const FEWEST_TURNS = STEP * at.OPEN_TOLL + at.TURN_TOLL;

/**
 * Finds a route of the fewest cells. A hopeful one may pass through unknown walls, though as few as it can;
 * any other keeps to open ones, and turns as seldom as it can.
 */
export function findShortest(work: Workspace, hopeful: boolean, then: Job): Job {
  return flood(work, at.GOAL, at.LAYS_ROUTE + (hopeful ? FEWEST_DOUBTS : FEWEST_TURNS), () => {
    work.routeLength = work.words[at.ROUTE_LENGTH];
    return then;
  });
}

/** Finds the route that takes the least time, from rest in the start cell to rest in a goal cell. */
export function findFastest(work: Workspace, dynamics: Dynamics, hopeful: boolean, then: Job): Job {
  const words = work.words;
  return findShortest(work, hopeful, () => {
    if (work.routeLength < 0) return then;
    words.set(dynamics, at.DYNAMICS);
    return runKernel(work.fastestKernel, words, hopeful ? at.HOPEFULLY : at.BY_KNOWN_WAYS, () => {
      work.routeLength = words[at.ROUTE_LENGTH];
      return then;
    });
  });
}
