import type { Job } from '../core/jobs.ts';
import { root } from '../math/root.ts';
import { CELL_MM } from './map.ts';

// A move runs between two nodes. A node is the centre of a cell, for a mouse that heads along the walls, or the
// middle of an open wall, for one on a diagonal. The kind of any move but a straight is a sum of these three.
export const TO_DIAGONAL = 1;
/** It turns the same way in two cells running. */
export const TIGHT_TURN = 2;
export const FROM_DIAGONAL = 4;

export const TURN_90 = 0;
export const INTO_45 = TO_DIAGONAL;
export const TURN_180 = TIGHT_TURN;
export const INTO_135 = TIGHT_TURN + TO_DIAGONAL;
export const OUT_45 = FROM_DIAGONAL;
export const DIAGONAL = FROM_DIAGONAL + TO_DIAGONAL;
export const OUT_135 = FROM_DIAGONAL + TIGHT_TURN;
export const TURN_V90 = FROM_DIAGONAL + TIGHT_TURN + TO_DIAGONAL;
export const STRAIGHT = 8;

/** The speed at a node: at rest at either end of the route, slow next to a tight turn, and otherwise fast. */
export type Pace = number;
export const REST = 0;
export const SLOW = 1;
export const FAST = 2;

/** A row of times has an entry at `from * 3 + to` for each two paces. */
export const ROW = 9;
export const NEVER = 0xffff;

/** How a rig moves. The build works it out, such that any straight is long enough for any change of pace. */
export interface Dynamics {
  paceMmPerS: number[];
  topMmPerS: number;
  accelerationMmPerS2: number;
  /** A row for each kind below `STRAIGHT`, with 0 where the move cannot be made. */
  turnMs: number[];
}

/** A straight or a diagonal of so many steps: it speeds up, holds the top speed if it gets there, and brakes. */
export function runMs(dynamics: Dynamics, kind: number, count: number, from: Pace, to: Pace): number {
  const acceleration = dynamics.accelerationMmPerS2;
  const mm = (count * CELL_MM) / (kind === DIAGONAL ? Math.SQRT2 : 1);
  const first = dynamics.paceMmPerS[from];
  const last = dynamics.paceMmPerS[to];
  const peak = Math.min(dynamics.topMmPerS, root(acceleration * mm + (first * first + last * last) / 2));
  const lostMm = ((peak - first) * (peak - first) + (peak - last) * (peak - last)) / (2 * acceleration);
  return count && Math.round((1000 * (mm + lostMm)) / peak);
}

/** The rows of the turns, then of each straight from 0 cells up, then of each diagonal from 0 steps up. */
export function timeTableLength(longestSide: number): number {
  return (STRAIGHT + 3 * longestSide) * ROW;
}

/** Tables the time of every move that the maze has room for, an entry in each piece of work. */
export function fillTimes(times: Uint16Array, dynamics: Dynamics, unitMs: number, then: Job): Job {
  const side = (times.length / ROW - STRAIGHT) / 3;
  let entry = 0;

  return function fill(): Job {
    const row = ((entry / ROW) | 0) - STRAIGHT;
    const kind = row < side ? STRAIGHT : DIAGONAL;
    const count = row < side ? row : row - side;
    const from = ((entry % ROW) / 3) | 0;
    const ms = row < 0 ? dynamics.turnMs[entry] || Infinity : runMs(dynamics, kind, count, from, entry % 3);
    times[entry] = Math.min(NEVER, Math.ceil(ms / unitMs));
    return ++entry < times.length ? fill : then;
  };
}

/** Where the row of a diagonal of no steps begins. That of a straight of no cells is at `STRAIGHT * ROW`. */
export function firstDiagonalRow(times: Uint16Array): number {
  return (times.length + 2 * STRAIGHT * ROW) / 3;
}
