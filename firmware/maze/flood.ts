import type { Kernel } from '../../hal/ports/native.ts';
import type { Job } from '../core/jobs.ts';
import { TARGET, TARGETS } from '../kernels/maze/layout.ts';
import type { Workspace } from './workspace.ts';

/** As `targets`: the cells on either side of each unknown wall that the route passes through. */
export const DOUBTS = 0x0f;

/** What a flood charges: a sum of `OPEN_TOLL`, `UNKNOWN_TOLL` and `TURN_TOLL`, each times its amount. */
export type Tolls = number;

/** Calls a kernel with the order, and then until it has finished. The job can be run again. */
export function runKernel(kernel: Kernel, words: Int32Array, order: number, then: Job): Job {
  const goOn: Job = () => (kernel(words, 0) ? goOn : then);
  return () => (kernel(words, order) ? goOn : then);
}

/** Fills `distances` and `ways` toward the cells that have a mark in `targets`. */
export function flood(work: Workspace, targets: number, tolls: Tolls, then: Job): Job {
  return runKernel(work.floodKernel, work.words, tolls + targets * TARGETS, then);
}

export function floodToCell(work: Workspace, cell: number, tolls: Tolls, then: Job): Job {
  work.marks[work.target] &= ~TARGET;
  work.marks[cell] |= TARGET;
  work.target = cell;
  return flood(work, TARGET, tolls, then);
}
