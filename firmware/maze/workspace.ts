import type { Kernel } from '../../hal/ports/native.ts';
import { fastestTwin } from '../kernels/fastest.ts';
import { floodTwin } from '../kernels/flood.ts';
import { kernelOf, type Arrays } from '../kernels/maze/arrays.ts';
import * as at from '../kernels/maze/layout.ts';
import { createMap, type MazeMap } from './map.ts';
import { timeTableLength } from './timing.ts';

/** The native kernels that work on this board. */
export interface MazeKernels {
  floodKernel?: Kernel;
  fastestKernel?: Kernel;
}

/** All that the brain knows of one maze. Every array with an entry for each cell lies in one flat buffer. */
export interface Workspace extends MazeMap, Arrays, Required<MazeKernels> {
  /** The cells that bear those two marks. */
  start: number;
  target: number;
  /** The middle of the goal cells, in half cells. */
  centreX: number;
  centreY: number;
  /** The route's steps, or -1 if there is none. */
  routeLength: number;
  /** See `listMoves`. It lasts until the next search. */
  moves: Uint16Array;
  moveCount: number;
  /** The junction stack. It shares that room, and lasts until the goal is found. */
  junctions: Uint16Array;
  junctionCount: number;
  /** Whether it has room to search for the fastest route, which takes three times the memory. */
  timed: boolean;
}

export function workspaceBytes(width: number, height: number, timed: boolean): number {
  const stride = (width * height + 3) & ~3;
  const timesBytes = (2 * timeTableLength(Math.max(width, height)) + 3) & ~3;
  return at.HEAD_BYTES + (timed ? at.TIMES * stride + timesBytes : at.UNTIMED_STRIDES * stride);
}

/** The twins stand in for the kernels that are not given. */
export function createWorkspace(
  width: number,
  height: number,
  goals: number[],
  timed: boolean,
  kernels: MazeKernels = {},
): Workspace {
  const words = new Int32Array(workspaceBytes(width, height, timed) / 4);
  words.set([width * height, width, (width * height + 3) & ~3, 0, Math.max(width, height)], at.CELL_COUNT);
  const marks = at.arrayIn(words, Uint8Array, at.MARKS);
  const moves = at.arrayIn(words, Uint16Array, at.MOVES);
  let eastward = 0;
  let northward = 0;
  for (const cell of goals) {
    marks[cell] = at.GOAL;
    eastward += cell % width;
    northward += (cell / width) | 0;
  }
  marks[0] |= at.START;
  const work = Object.assign(createMap(width, at.arrayIn(words, Uint8Array, at.CELLS)), {
    words,
    marks,
    ways: at.arrayIn(words, Uint8Array, at.WAYS),
    route: at.arrayIn(words, Uint8Array, at.ROUTE),
    crossed: at.arrayIn(words, Uint8Array, at.CROSSED),
    distances: at.arrayIn(words, Int32Array, at.DISTANCES),
    moves,
    junctions: moves,
    timed,
    start: 0,
    target: 0,
    centreX: ((2 * eastward) / goals.length) | 0,
    centreY: ((2 * northward) / goals.length) | 0,
    routeLength: -1,
    moveCount: 0,
    junctionCount: 0,
  }) as Workspace;
  work.floodKernel = kernels.floodKernel || kernelOf(floodTwin, work);
  work.fastestKernel = kernels.fastestKernel || kernelOf(fastestTwin, work);
  return work;
}

export function moveStart(work: Workspace, cell: number): void {
  work.marks[work.start] &= ~at.START;
  work.marks[cell] |= at.START;
  work.start = work.words[at.START_CELL] = cell;
}
