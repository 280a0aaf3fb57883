import type { Kernel } from '../../hal/ports/native.ts';
import * as at from '../kernels/drive/layout.ts';
import { ADD_LEFT_TURN, AMOUNT, PLACE, TICK } from '../kernels/drive/orders.ts';

export const DRILL_TICKS = 12;

/**
 * Has a drive kernel set off into a turn, with no pins, on words that hold the rig's settings. Returns a sum of where
 * that leaves it, which the build knows from the twin.
 */
export function drill(kernel: Kernel, words: Int32Array): number {
  kernel(words, PLACE);
  kernel(words, ADD_LEFT_TURN + AMOUNT * at.SEARCH_TURN);
  for (let i = 0; i < DRILL_TICKS; i++) {
    words[at.LEFT_WHEEL + at.WRITTEN_US] = words[at.RIGHT_WHEEL + at.WRITTEN_US] = words[at.NOW_US];
    words[at.NOW_US] += 40000;
    kernel(words, TICK);
  }
  return words[at.X_UM] + words[at.Y_UM] + words[at.HEADING_MDEG] + words[at.RIGHT_WHEEL + at.HZ];
}
