import type { Kernel } from '../../hal/ports/native.ts';
import { createFloodTwin } from '../kernels/flood.ts';
import type { Arrays } from '../kernels/maze/arrays.ts';
import {
  CELLS,
  CROSSED,
  FLOODED,
  GOAL,
  halfWords,
  HEADER_BYTES,
  MARKS,
  MOVES,
  offsetOf,
  ROUTE,
  DYNAMICS_WORDS,
  DYNAMICS,
  START,
  UNTIMED_END,
} from '../kernels/maze/layout.ts';
import { timeTableLength } from '../kernels/maze/times.ts';
import { BY_CELLS, createFastestTwin, NO_ROUTE } from '../kernels/fastest.ts';
import { createMap, type MazeMap } from './map.ts';

/** What a board has of the two. The twins stand in for the rest. */
export interface MazeKernels {
  floodKernel?: Kernel;
  fastestKernel?: Kernel;
}

/** All that the brain knows of one maze. Every array with an entry for each cell is a view of `words`. */
export interface Workspace extends MazeMap, Arrays, Required<MazeKernels> {
  /** The cells that bear the marks `START` and `TARGET`. */
  start: number;
  target: number;

  /** The route's steps; below 0 if there is none. */
  routeLength: number;
  /** See `listMoves`. It lasts until the next search. */
  moves: Uint16Array;
  moveCount: number;
  /** The junction stack. It lasts until the goal is found. */
  junctions: Uint16Array;
  junctionCount: number;
  /** The middle of the goal cells, in half cells. */
  centreX: number;
  centreY: number;

  /** Whether it has room to search for the fastest route, which takes three times the memory. */
  timed: boolean;
}

const roomFor = (count: number): number => (count + 2) & ~1;

export function workspaceBytes(width: number, height: number, timed: boolean): number {
  const tables = 4 * DYNAMICS_WORDS + 2 * timeTableLength((Math.max(width, height) + 1) & ~1);
  return HEADER_BYTES + roomFor(width * height) * (timed ? DYNAMICS : UNTIMED_END) + (timed ? tables : 0);
}

export function createWorkspace(
  width: number,
  height: number,
  goals: number[],
  timed: boolean,
  { floodKernel, fastestKernel }: MazeKernels = {},
): Workspace {
  const count = width * height;
  const words = new Int32Array(workspaceBytes(width, height, timed) / 4);
  const bytes = (place: number): Uint8Array => new Uint8Array(words.buffer, offsetOf(words, place), count);
  const mean = (sum: number): number => ((2 * sum) / goals.length) | 0;
  words.set([count, roomFor(count), (Math.max(width, height) + 1) & ~1, 0, 0, width, 1, -width, -1]);

  const work = createMap(width, bytes(CELLS)) as Workspace;
  const moves = halfWords(words, MOVES, count);
  const marks = bytes(MARKS);
  let sumX = 0;
  let sumY = 0;
  goals.forEach((cell) => {
    marks[cell] = GOAL;
    sumX += cell % width;
    sumY += (cell / width) | 0;
  });
  marks[0] |= START;
  Object.assign(work, {
    words,
    marks,
    start: 0,
    target: 0,
    flooded: new Int32Array(words.buffer, offsetOf(words, FLOODED), count + 1),
    route: bytes(ROUTE),
    routeLength: NO_ROUTE,
    crossed: bytes(CROSSED),
    moves,
    moveCount: 0,
    junctions: moves,
    junctionCount: 0,
    centreX: mean(sumX),
    centreY: mean(sumY),
    timed,
  });
  try {
    // On a blank maze, either kernel does nothing with this order.
    (floodKernel || fastestKernel)?.(words, BY_CELLS);
  } catch {
    // The board had no gap long enough for `words`, and a kernel needs them in one piece.
    floodKernel = fastestKernel = undefined;
  }
  work.floodKernel = floodKernel || /*@__NOINLINE__*/ createFloodTwin(work);
  work.fastestKernel = fastestKernel || /*@__NOINLINE__*/ createFastestTwin(work);
  return work;
}

export function moveStart(work: Workspace, cell: number): void {
  work.marks[work.start] &= ~START;
  work.marks[(work.start = cell)] |= START;
}
