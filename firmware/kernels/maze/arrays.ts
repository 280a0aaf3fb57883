import type { Kernel } from '../../../hal/ports/native.ts';
import type { Job } from '../../core/jobs.ts';
import { BACK, type Heading } from '../../maze/map.ts';
import { ROUTE_LENGTH } from './layout.ts';

/** The views of the memory that the firmware has made already, and lends to the twins. */
export interface Arrays {
  words: Int32Array;
  cells: Uint8Array;
  steps: Int8Array;
  marks: Uint8Array;
  /** From the last flood: a bit for each heading that leads to a target at the least cost. */
  ways: Uint8Array;
  /** From the last flood, until the next route search. */
  distances: Int32Array;
  /** The heading of each step of the route. */
  route: Uint8Array;
  /** For each cell, a bit for each wall that the route passes through. */
  crossed: Uint8Array;
}

/** Adds a step from `cell` to the route, and returns the cell that it leads to. */
export function extendRoute({ words, steps, route, crossed }: Arrays, cell: number, heading: Heading): number {
  const next = cell + steps[heading];
  route[words[ROUTE_LENGTH]++] = heading;
  crossed[cell] |= 1 << heading;
  crossed[next] |= 1 << (heading ^ BACK);
  return next;
}

/** A kernel that does three pieces of a job in each call. Between orders it holds no RAM. */
export function kernelOf(twin: (arrays: Arrays, order: number) => Job, arrays: Arrays): Kernel {
  let job: Job | undefined;
  return (_, order) => {
    if (order) job = twin(arrays, order);
    return (job = job!()) && (job = job()) && (job = job()) ? 1 : 0;
  };
}
