// The states of a mouse on a speed run. A state is `cell * 16 + mode + heading`.
//
// A node on a diagonal belongs to the cell being entered, and has the heading in which that wall is crossed. Only
// the slow pace is a state there: a fast mouse is followed from its 45° turn to the diagonal's end in one link,
// which saves a third of the memory.
import type { i32 } from '../../math/integers.ts';
import { BACK } from '../map.ts';
import type { Grid } from './grid.ts';

export const STATES_A_CELL = 16;

/** Slow in a cell's centre, or at rest there if the cell is the start or a goal. */
export const SLOW_IN_CENTRE = 0;
export const FAST_IN_CENTRE = 4;
export const ON_DIAGONAL = 8;
/** With `ON_DIAGONAL`: the diagonal goes on by the cell's left wall, and not by its right one. */
export const BENDS_LEFT = 4;

export function cellOf(state: i32): i32 {
  return state >> 4;
}

/** The state of a mouse that passes the same node the other way. */
export function reverseOf(grid: Grid, state: i32): i32 {
  return (state ^ BACK) - (state & ON_DIAGONAL ? grid.steps[state & 3] * STATES_A_CELL : 0);
}
