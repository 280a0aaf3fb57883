import { createMap, type MazeMap } from './map.ts';
import { timeTableLength } from './timing.ts';

/** The bits of `marks`. The low four are left free, so that one mask can name these and the walls of `crossed`. */
export const GOAL = 0x10;
export const START = 0x20;
export const TARGET = 0x40;

export const STATES_A_CELL = 16;

/** All that the brain knows of one maze. Every array with an entry for each cell lies in one flat buffer. */
export interface Workspace extends MazeMap {
  marks: Uint8Array;
  /** The cells that bear those two marks. */
  start: number;
  target: number;
  /** The middle of the goal cells, in half cells. */
  centreX: number;
  centreY: number;

  /** From the last flood: a bit for each heading that leads to a target at the least cost. */
  ways: Uint8Array;
  /** From the last flood, until the next route search. */
  distances: Int32Array;

  /** The heading of each step of the route. */
  route: Uint8Array;
  /** Its steps, or -1 if there is none. */
  routeLength: number;
  /** For each cell, a bit for each wall that the route passes through. */
  crossed: Uint8Array;
  /** See `listMoves`. It lasts until the next search. */
  moves: Uint16Array;
  moveCount: number;
  /** The junction stack. It lasts until the goal is found. */
  junctions: Uint16Array;
  junctionCount: number;

  /** Whether it has room to search for the fastest route, which takes three times the memory. */
  timed: boolean;
  /** See `fillTimes`. */
  times: Uint16Array;
  /** The unit of `times` and `costs`, or 0 before they are filled. */
  unitMs: number;
  costs: Uint16Array;
  /** A ring of cells to be worked on. A cell is in it while it has a bit in `due`. */
  queue: Uint16Array;
  due: Uint16Array;
  turned: Uint16Array;
}

export function workspaceBytes(width: number, height: number, timed: boolean): number {
  const count = width * height;
  return timed ? count * (2 * STATES_A_CELL + 11) + 2 * timeTableLength(Math.max(width, height)) : count * 15;
}

function meanOf(cells: number[], halfCells: (cell: number) => number): number {
  return (cells.reduce((sum, cell) => sum + halfCells(cell), 0) / cells.length) | 0;
}

export function createWorkspace(width: number, height: number, goals: number[], timed: boolean): Workspace {
  const count = width * height;
  const buffer = new ArrayBuffer(workspaceBytes(width, height, timed));
  let used = 0;
  const take = (size: number): number => (used += size) - size;
  const words = (length: number): Uint16Array => new Uint16Array(buffer, take(2 * length), length);
  const bytes = (): Uint8Array => new Uint8Array(buffer, take(count), count);

  const arrays = {
    costs: words(count * (timed ? STATES_A_CELL : 3)),
    // `costs` takes three quarters of the buffer, so these three borrow its room between route searches.
    distances: new Int32Array(buffer, 0, count),
    moves: new Uint16Array(buffer, 4 * count, count),
    junctions: new Uint16Array(buffer, 4 * count, count),
    times: words(timed ? timeTableLength(Math.max(width, height)) : 0),
    turned: words(timed ? count : 0),
    queue: words(count),
    due: words(count),
    marks: bytes(),
    ways: bytes(),
    route: bytes(),
    crossed: bytes(),
  };
  goals.forEach((cell) => (arrays.marks[cell] = GOAL));
  arrays.marks[0] |= START;
  return Object.assign(createMap(width, bytes()), arrays, {
    timed,
    start: 0,
    target: 0,
    centreX: meanOf(goals, (cell) => 2 * (cell % width)),
    centreY: meanOf(goals, (cell) => 2 * ((cell / width) | 0)),
    routeLength: -1,
    moveCount: 0,
    junctionCount: 0,
    unitMs: 0,
  });
}

export function moveStart(work: Workspace, cell: number): void {
  work.marks[work.start] &= ~START;
  work.marks[cell] |= START;
  work.start = cell;
}
