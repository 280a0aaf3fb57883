import type { i32 } from '../../math/integers.ts';
import type { Grid } from './grid.ts';
import { NEVER } from './move-times.ts';
import { cellOf, ON_DIAGONAL, reverseOf, STATES_A_CELL } from './states.ts';

export const NO_STATE = -1;

/**
 * The least time from a goal to each state that is known so far. Every link takes as long in reverse, so that is also
 * the time left to a mouse that goes the other way.
 */
export class Arrivals {
  times!: Uint16Array;
  /** For each cell, a bit for each state whose time has fallen since its links were tried. */
  pending!: Uint16Array;
  /** And for each of those that was reached by a turn. Two runs in a row are never faster than one. */
  turned!: Uint16Array;
  /** The least time to the start. */
  best = 0;
  /** While the route is traced, a link is only compared: `found` is the end of the first that loses no time. */
  isTracing = false;
  timeLeft = 0;
  found = 0;

  clearCell(cell: i32): void {
    this.times.fill(NEVER, cell * STATES_A_CELL, (cell + 1) * STATES_A_CELL);
    this.pending[cell] = 0;
    this.turned[cell] = 0;
  }

  /** Takes note of a link that ends in this state at this time. */
  offer(grid: Grid, state: i32, time: i32, isByTurn: boolean): void {
    if (this.isTracing) {
      if (this.found === NO_STATE && time + this.times[reverseOf(grid, state)] === this.timeLeft)
        this.found = state;
    } else if (time < this.times[state] && time < this.best) {
      const cell = cellOf(state);
      const bit = 1 << (state & 15);
      this.times[state] = time;
      if (cell === grid.start && !(state & ON_DIAGONAL)) this.best = time;
      if (!this.pending[cell]) grid.queue.add(cell);
      this.pending[cell] |= bit;
      if (isByTurn) this.turned[cell] |= bit;
    }
  }

  /** Whether the state has been reached before this time. */
  isReachedBefore(state: i32, time: i32): boolean {
    return !this.isTracing && this.times[state] < time;
  }
}
