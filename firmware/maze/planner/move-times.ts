import { divide, scale, type i32 } from '../../math/integers.ts';
import {
  ACCELERATION,
  DIAGONAL,
  DYNAMICS_WORDS,
  FAST,
  ROW,
  runMs,
  SLOW,
  STRAIGHT,
  TOP,
  TURN_TIMES,
  type Pace,
} from '../timing.ts';

export const NEVER = 0xffff;

const TURN_ENTRIES = STRAIGHT * ROW;
/** A diagonal is never at rest, and takes as long in reverse, so its row has an entry at `from + to - 2`. */
const DIAGONAL_ROW = 3;

/** For each cell of a maze's longer side there is one straight, and there are two diagonals. */
export function tableLength(longestSide: i32): i32 {
  return TURN_ENTRIES + longestSide * (ROW + 2 * DIAGONAL_ROW);
}

/** The time of every move that a maze has room for, in 16 bits. */
export class MoveTimes {
  /** The rows of the turns, then of each straight from 0 cells up, then of each diagonal from 0 steps up. */
  table!: Uint16Array;
  longestSide = 0;
  /** The unit of the table is 2 to this power milliseconds. */
  unitBits = 0;
  /** The most time that a run can lose by slowing down on its way. */
  mostLoss = 0;
  private filled = 0;
  private firstDiagonal = 0;
  dynamics = new Int32Array(DYNAMICS_WORDS);

  /** `row` is the kind of a turn, or `STRAIGHT` plus a number of cells. */
  of(row: i32, from: Pace, to: Pace): i32 {
    return this.table[row * ROW + 3 * from + to];
  }

  diagonal(steps: i32, from: Pace, to: Pace): i32 {
    return this.table[this.firstDiagonal + steps * DIAGONAL_ROW + from + to - 2 * SLOW];
  }

  isFilled(): boolean {
    return this.filled === tableLength(this.longestSide);
  }

  setUnit(bits: i32): void {
    if (bits !== this.unitBits) this.filled = 0;
    this.unitBits = bits;
  }

  fillEntry(): void {
    if (!this.filled) {
      const drop = this.dynamics[TOP] - this.dynamics[SLOW];
      const lostUm = scale(drop * drop, 1000, this.dynamics[ACCELERATION]);
      // Each of three times may be rounded up.
      this.mostLoss = (divide(lostUm, this.dynamics[TOP]) >> this.unitBits) + 3;
      this.firstDiagonal = TURN_ENTRIES + this.longestSide * ROW;
    }
    const ms = this.entryMs(this.filled);
    const roundedUp = -(-ms >> this.unitBits);
    const isImpossible = !ms && this.filled < TURN_ENTRIES;
    this.table[this.filled++] = isImpossible ? NEVER : Math.min(NEVER, roundedUp);
  }

  private entryMs(entry: i32): i32 {
    if (entry < TURN_ENTRIES) return this.dynamics[TURN_TIMES + entry];
    if (entry < this.firstDiagonal) {
      const row = divide(entry, ROW);
      const paces = entry - row * ROW;
      return runMs(this.dynamics, STRAIGHT, row - STRAIGHT, divide(paces, 3), paces % 3);
    }
    const steps = divide(entry - this.firstDiagonal, DIAGONAL_ROW);
    const fastEnds = entry - this.firstDiagonal - steps * DIAGONAL_ROW;
    return runMs(this.dynamics, DIAGONAL, steps, fastEnds ? FAST : SLOW, fastEnds > 1 ? FAST : SLOW);
  }
}
