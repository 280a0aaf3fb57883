import type { Job } from '../core/jobs.ts';
import {
  DIAGONAL,
  FAST,
  FROM_DIAGONAL,
  REST,
  ROW,
  runMs,
  SLOW,
  STRAIGHT,
  TIGHT_TURN,
  TO_DIAGONAL,
  TURN_TIMES,
  type Dynamics,
  type Pace,
} from './timing.ts';
import type { Workspace } from './workspace.ts';

/** Sixteen bits: four of kind, two of the pace at its end, and the rest an amount. */
export type Move = number;
const PACE_SHIFT = 4;
const AMOUNT_SHIFT = 6;

export const kindOf = (move: Move): number => move & 15;
export const endPaceOf = (move: Move): Pace => (move >> PACE_SHIFT) & 3;
/** The cells of a straight, the steps of a diagonal, or a turn's `RIGHT` or `LEFT`. */
export const amountOf = (move: Move): number => move >> AMOUNT_SHIFT;
export const isRun = (kind: number): boolean => kind === STRAIGHT || kind === DIAGONAL;

export function moveMs(dynamics: Dynamics, move: Move, from: Pace): number {
  const kind = kindOf(move);
  if (isRun(kind)) return runMs(dynamics, kind, amountOf(move), from, endPaceOf(move));
  return dynamics[TURN_TIMES + kind * ROW + 3 * from + endPaceOf(move)];
}

/** Turns the route into `moves`, with each straight and each diagonal merged into one. It starts facing `route[0]`. */
export function listMoves(work: Workspace, then: Job): Job {
  const { route, moves } = work;
  let step = 0;
  let from = 0;

  /** How the route bends in the cell that it leaves by this step. */
  const bend = (at: number): number => (at < work.routeLength ? (route[at] - route[at - 1]) & 3 : 0);

  function endLastAt(pace: Pace): void {
    const last = work.moveCount - 1;
    if (last >= 0) moves[last] = (moves[last] & ~(3 << PACE_SHIFT)) | (pace << PACE_SHIFT);
  }

  function add(kind: number, amount: number): void {
    const last = work.moveCount - 1;
    if (isRun(kind) && last >= 0 && kindOf(moves[last]) === kind) {
      moves[last] += 1 << AMOUNT_SHIFT;
      return;
    }
    if (kind & TIGHT_TURN) endLastAt(SLOW);
    moves[work.moveCount++] = kind | ((kind & TIGHT_TURN ? SLOW : FAST) << PACE_SHIFT) | (amount << AMOUNT_SHIFT);
  }

  function read(): Job {
    if (step >= work.routeLength) {
      endLastAt(REST);
      return then;
    }
    if (!from) step++;
    const hand = bend(step);
    let kind = STRAIGHT;
    if (hand) {
      kind = from + (bend(++step) === hand ? TIGHT_TURN : 0);
      if (kind & TIGHT_TURN) step++;
      from = bend(step) && FROM_DIAGONAL;
      if (from) kind += TO_DIAGONAL;
    }
    return () => {
      add(kind, isRun(kind) ? 1 : hand);
      return read;
    };
  }

  return () => {
    work.moveCount = 0;
    return read;
  };
}
