import type { Job } from '../../core/jobs.ts';
import { DIAGONAL, FAST, NEVER, ROW, runMs, SLOW, STRAIGHT, TURN_TIMES } from '../../maze/timing.ts';

/** A diagonal is never at rest, and takes as long in reverse, so its row has an entry at `from + to - 2`. */
export const DIAGONAL_ROW = 3;

/** The rows of the turns, then of each straight from 0 cells up, then of each diagonal from 0 steps up. */
export const timeTableLength = (side: number): number => STRAIGHT * ROW + side * (ROW + 2 * DIAGONAL_ROW);

/** Tables the time of every move that the maze has room for, an entry in each piece of work. */
export function fillTimes(times: Uint16Array, dynamics: Int32Array, side: number, unitMs: number, then: Job): Job {
  let entry = 0;

  return function fill(): Job {
    const run = entry - STRAIGHT * ROW;
    const step = run - side * ROW;
    const ms =
      run < 0
        ? dynamics[TURN_TIMES + entry] || Infinity
        : step < 0
          ? runMs(dynamics, STRAIGHT, (run / ROW) | 0, ((run % ROW) / 3) | 0, run % 3)
          : runMs(dynamics, DIAGONAL, (step / 3) | 0, step % 3 ? FAST : SLOW, step % 3 > 1 ? FAST : SLOW);
    times[entry] = Math.min(NEVER, Math.ceil(ms / unitMs));
    return ++entry < times.length ? fill : then;
  };
}
