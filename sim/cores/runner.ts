import { MEMORY_AT } from '../thumb/instruction.ts';
import { loadThumb, type Bus } from '../thumb/machine.ts';

/** Something that runs one core's code. */
export interface Runner {
  /** Where the code takes its memory to be. */
  readonly address: number;
  /** What the last run took on a Cortex-M4, at most, or 0 if that is not counted. */
  readonly cycles: number;
  /** Copies memory to where the code can reach it. The copy is good until the next is placed. */
  place(words: Int32Array): Int32Array;
  run(placed: Int32Array, method: number, a: number, b: number): number;
  interrupt(placed: Int32Array): void;
}

/** Runs the very bytes that are flashed. */
export function loadTranslated(thumb: string, bus: Bus): Runner {
  let placed = new Int32Array();
  return Object.assign(loadThumb(thumb, bus), {
    address: MEMORY_AT,
    place(words: Int32Array) {
      if (placed.length !== words.length) placed = new Int32Array(words.length);
      placed.set(words);
      return placed;
    },
  });
}
