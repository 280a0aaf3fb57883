import type { Job } from '../core/jobs.ts';
import { STOP_EARLY, UNTIL_SHIFT } from '../kernels/flood.ts';
import { RESUME, TARGET } from '../kernels/maze/layout.ts';
import type { Workspace } from './workspace.ts';

/** Begins at once to fill `flooded`, and returns the rest of the work. The tolls may have `asFarAs` added. */
export function flood(work: Workspace, targets: number, tolls: number, then: Job): Job {
  return work.floodKernel(work.words, targets | tolls) ? /*@__NOINLINE__*/ resume(work, then) : then;
}

function resume({ floodKernel, words }: Workspace, then: Job): Job {
  return function piece(): Job {
    return floodKernel(words, RESUME) ? piece : then;
  };
}

/** For a flood where only the ways from one cell are wanted. */
export const asFarAs = (cell: number): number => STOP_EARLY | (cell << UNTIL_SHIFT);

/** Makes this the one cell that a flood toward `TARGET` leads to. */
export function aimAt(work: Workspace, cell: number): void {
  work.marks[work.target] &= ~TARGET;
  work.marks[(work.target = cell)] |= TARGET;
}
