import type { Job } from '../core/jobs.ts';
import { BEST_TIME } from '../kernels/maze/layout.ts';
import { learnWalls } from './map.ts';
import { findFastest, findShortest } from './route.ts';
import type { Dynamics } from './timing.ts';
import { createWorkspace, type MazeKernels } from './workspace.ts';

/** The twins need about half as many. A kernel that is wrong may never finish. */
const MOST_PIECES = 2000;

/** Finds a route through a small maze: the fastest, given `dynamics`. The build knows the answer from the twins. */
export function drillMaze(kernels: MazeKernels, dynamics?: Dynamics): string {
  const work = createWorkspace(4, 3, [11], true, kernels);
  const end: Job = () => undefined;
  learnWalls(work, 5, 0b0101);
  let job: Job | undefined = dynamics ? findFastest(work, dynamics, true, end) : findShortest(work, true, end);
  for (let left = MOST_PIECES; job && left; left--) job = job();
  return work.crossed.join('') + (dynamics ? work.words[BEST_TIME] : work.flooded[0]);
}
