import type { Job } from '../core/jobs.ts';
import { firstWay, FORWARD_FIRST } from './choices.ts';
import { flood, UNREACHED, type Tolls } from './flood.ts';
import { BACK, LARGEST_SIDE, type Heading } from './map.ts';
import { GOAL, type Workspace } from './workspace.ts';

/** A toll for a step that no sum of ones along a route can outweigh. */
const STEP = LARGEST_SIDE * LARGEST_SIDE;
const FEWEST_DOUBTS: Tolls = { open: STEP, unknown: STEP + 1, turn: 0 };
const FEWEST_TURNS: Tolls = { open: STEP, unknown: 0, turn: 1 };

/** Adds a step from `cell` to the route, and returns the cell that it leads to. */
export function extendRoute(work: Workspace, cell: number, heading: Heading): number {
  const next = cell + work.steps[heading];
  work.route[work.routeLength++] = heading;
  work.crossed[cell] |= 1 << heading;
  work.crossed[next] |= 1 << (heading ^ BACK);
  return next;
}

/** Floods from the goal, and leaves an empty route to be extended, or none if the start is cut off. */
export function beginRoute(work: Workspace, hopeful: boolean, then: Job): Job {
  return flood(work, GOAL, hopeful ? FEWEST_DOUBTS : FEWEST_TURNS, () => {
    work.crossed.fill(0);
    work.routeLength = work.distances[work.start] === UNREACHED ? -1 : 0;
    return then;
  });
}

/**
 * Finds a route of the fewest cells. A hopeful one may pass through unknown walls, though as few as it can;
 * any other keeps to open ones, and turns as seldom as it can.
 */
export function findShortest(work: Workspace, hopeful: boolean, then: Job): Job {
  let cell = work.start;
  let heading = 0;
  return beginRoute(work, hopeful, function walk(): Job {
    if (!work.ways[cell]) return then;
    heading = firstWay(work.ways[cell], heading, FORWARD_FIRST);
    cell = extendRoute(work, cell, heading);
    return walk;
  });
}
