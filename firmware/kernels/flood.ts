import type { Kernel } from '../../hal/ports/native.ts';
import { BACK, KNOWN } from '../maze/map.ts';
import type { Arrays } from './maze/arrays.ts';
import { DISTANCE_SHIFT, FLOOD_QUEUE, GOAL, halfWords, QUEUED, UNREACHED } from './maze/layout.ts';

// A flood's order is a sum of its targets, its tolls, and perhaps where to stop.

/** The targets are the cells with any of these marks, or those beside an unknown wall that the route passes through. */
const TARGETS = 0x7f;
export const DOUBTS = 0x0f;
/** A change of heading costs 1. */
export const TURNS_COST = 1 << 7;
/** What a step costs, up to 15, through a wall known to be open and through one not yet seen. At 0 it is not taken. */
export const OPEN_SHIFT = 8;
export const UNKNOWN_SHIFT = 12;
/** Each step costs 1024 more, which no sum of ones along a route can outweigh. */
export const CELLS_FIRST = 1 << 16;
/** Only the ways from one cell are wanted, so whatever lies farther than that cell is left unfinished. */
export const STOP_EARLY = 1 << 17;
export const UNTIL_SHIFT = 18;

const STEP = 1 << DISTANCE_SHIFT;
const SEEDS_A_PIECE = 5;

function tollIn(order: number, shift: number): number {
  const toll = (order >> shift) & 15;
  return (toll && order & CELLS_FIRST ? toll + 1024 : toll) << DISTANCE_SHIFT;
}

/** Fills `flooded` outward from the targets. It returns 1 while it must be called again. */
export function createFloodTwin({ words, cells, steps, marks, crossed, flooded }: Arrays): Kernel {
  const count = cells.length;
  /** The queue: each cell in it names the one after it. `head` has been taken off. */
  const after = halfWords(words, FLOOD_QUEUE, count + 1);
  let head: number, tail: number, unseeded: number, targets: number, until: number;
  let open: number, unknown: number, turn: number;
  /** The word of the cell in hand, and a bit for each heading that is yet to be tried from it. */
  let here: number, untried: number;

  function seed(): void {
    const source = targets & DOUBTS ? crossed : marks;
    for (const end = Math.max(0, unseeded - SEEDS_A_PIECE); unseeded > end;) {
      if (!source[--unseeded] || !(source[unseeded] & targets & ~(cells[unseeded] >> 4))) continue;
      flooded[unseeded] = 0;
      tail = after[tail] = unseeded;
    }
  }

  return (_, order) => {
    if (order) {
      head = tail = unseeded = count;
      targets = order & TARGETS;
      until = order & STOP_EARLY ? order >> UNTIL_SHIFT : count;
      open = tollIn(order, OPEN_SHIFT);
      unknown = tollIn(order, UNKNOWN_SHIFT);
      turn = order & TURNS_COST ? STEP : 0;
      untried = 0;
      flooded.fill(UNREACHED);
      return 1;
    }
    if (unseeded) return (seed(), 1);
    if (!untried) {
      if (head === tail) return 0;
      here = flooded[(head = after[head])] &= ~QUEUED;
      if ((here | (STEP - 1)) < flooded[until]) untried = ~cells[head] & 15;
    }
    while (untried) {
      const heading = untried & 1 ? 0 : untried & 2 ? 1 : untried & 4 ? 2 : 3;
      const next = head + steps[heading];
      const old = flooded[next];
      untried &= untried - 1;
      if (old <= here) continue;
      // A goal seldom has a second door, so no lap of it is made in the hope of a short cut.
      const toll =
        (cells[head] >> heading) & KNOWN ? open : marks[next] & ~marks[head] & GOAL ? unknown * count : unknown;
      const way = 1 << (heading ^ BACK);
      const offer = (here & -STEP) + toll + (turn && here && !(here & way) ? turn : 0);
      // Where turns cost, even an equal way may be a better one for the cells beyond.
      if (
        toll &&
        old >= offer &&
        (flooded[next] = (old - offer >= STEP ? offer | QUEUED : old | (turn >> 1)) | way) & ~old & QUEUED
      )
        tail = after[tail] = next;
      break;
    }
    return 1;
  };
}
