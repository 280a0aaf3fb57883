// The memory that the flood and the fastest-route kernels share with the firmware; layout.h has it as a struct.
// Each kernel begins on an order, goes on with an order of 0, and returns 0 once it has finished.

// The words at its head.
export const CELL_COUNT = 0;
export const WIDTH = 1;
/** The count of cells, rounded up to whole words. */
export const STRIDE = 2;
export const START_CELL = 3;
export const LONGEST_SIDE = 4;
/** The steps of the route, or -1 if there is none. */
export const ROUTE_LENGTH = 5;
/** The native kernels keep their place between calls in the words before these 77, and work in 18 after. */
export const DYNAMICS = 14;
export const HEAD_BYTES = 4 * (DYNAMICS + 77 + 18);

// After the head, each array begins so many strides in. `Workspace` says what most of them hold.
export const CELLS = 0;
export const MARKS = 1;
export const WAYS = 2;
export const ROUTE = 3;
export const CROSSED = 4;
/** A ring of cells to be worked on. A cell is in it while it has a bit in `DUE`. */
export const QUEUE = 5;
export const DUE = 7;
export const DISTANCES = 9;
export const MOVES = 13;
export const UNTIMED_STRIDES = 15;
/** The time from the goal to each state. It takes three quarters of the room, so the two above borrow it. */
export const COSTS = 9;
export const TURNED = 41;
/** The rows of the turns, then of each straight from 0 cells up, then of each diagonal from 0 steps up. */
export const TIMES = 43;

/** The bits of a cell's marks. The low four are left free, so that one mask can name these and crossed walls. */
export const GOAL = 0x10;
export const START = 0x20;
export const TARGET = 0x40;

export const STATES_A_CELL = 16;
export const UNREACHED = 0x3fffffff;

// The flood's order is a sum of these, each times a whole number. A step that costs 0 is not taken.
/** The toll for a step through a wall that is known to be open, and through one not yet seen. */
export const OPEN_TOLL = 1;
export const UNKNOWN_TOLL = 1 << 11;
/** A change of heading costs 1. */
export const TURN_TOLL = 1 << 22;
/** It ends by laying the route from the start. */
export const LAYS_ROUTE = 1 << 23;
/** The marks of the cells to flood from. */
export const TARGETS = 1 << 24;

// The fastest-route kernel's orders. To the hopeful, a wall not yet seen is open. There must be a route.
export const BY_KNOWN_WAYS = 1;
export const HOPEFULLY = 2;

/** One of the arrays, with an entry for each cell unless `length` says otherwise. */
export function arrayIn<View>(
  words: Int32Array,
  View: new (buffer: ArrayBuffer, offset: number, length: number) => View,
  strides: number,
  length?: number,
): View {
  return new View(words.buffer as ArrayBuffer, HEAD_BYTES + strides * words[STRIDE], length || words[CELL_COUNT]);
}
