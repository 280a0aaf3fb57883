import { DIAGONAL, ROW, runMs, STRAIGHT, TURN_TIMES, type Pace } from './timing.ts';

/** Sixteen bits: four of kind, two of the pace at its end, and the rest an amount. */
export type Move = number;
export const PACE_SHIFT = 4;
export const AMOUNT_SHIFT = 6;

export function kindOf(move: Move): number {
  return move & 15;
}

export function endPaceOf(move: Move): Pace {
  return (move >> PACE_SHIFT) & 3;
}

/** The cells of a straight, the steps of a diagonal, or a turn's `RIGHT` or `LEFT`. */
export function amountOf(move: Move): number {
  return move >> AMOUNT_SHIFT;
}

export function isRun(kind: number): boolean {
  return kind === STRAIGHT || kind === DIAGONAL;
}

export function moveMs(dynamics: Int32Array, move: Move, from: Pace): number {
  const kind = kindOf(move);
  if (isRun(kind)) return runMs(dynamics, kind, amountOf(move), from, endPaceOf(move));
  return dynamics[TURN_TIMES + kind * ROW + 3 * from + endPaceOf(move)];
}
