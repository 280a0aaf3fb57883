import type { Kernel } from '../../hal/ports/native.ts';
import type { Job } from '../core/jobs.ts';
import { firstWay, FORWARD_FIRST } from '../maze/choices.ts';
import { BACK, KNOWN, WALL, type Heading } from '../maze/map.ts';
import { NEVER } from '../maze/timing.ts';
import type { Arrays } from './maze/arrays.ts';
import {
  BEST_TIME,
  COSTS,
  GOAL,
  halfWords,
  LONGEST_SIDE,
  offsetOf,
  ROUTE,
  DYNAMICS_WORDS,
  DYNAMICS,
  TABLE_UNIT_MS,
  UNREACHED,
  WAYS,
} from './maze/layout.ts';
import { createExpand, ON_DIAGONAL, STATES_A_CELL, type Link } from './maze/graph.ts';
import { fillTimes } from './maze/times.ts';

// A route's order is one of the first two, perhaps hopeful, and the start cell.
export const BY_CELLS = 1;
export const BY_TIME = 2;
/** To the hopeful, a wall not yet seen is open. */
export const HOPEFUL = 4;
export const START_SHIFT = 3;

export const NO_ROUTE = -1;
export const BUSY = -2;

/** A cell's pending word has a bit for each state that is due, and above them one for each that was reached by a turn. */
const TURNED = 0x10001;

/** Adds a step to the route, and returns the cell that it leads to. */
type Extend = (cell: number, heading: Heading) => number;

/**
 * Finds the time from the goal to each state. A state is expanded again whenever its time improves; that needs a queue
 * of cells only, where Dijkstra's order would need a heap of states. Then it follows those times down from the start.
 */
function findFastest(work: Arrays, order: number, extend: Extend, unitMs: number): Job {
  const { words, steps, marks, flooded: pending } = work;
  const start = order >> START_SHIFT;
  const dynamicsAt = offsetOf(words, DYNAMICS);
  const times = new Uint16Array(words.buffer, dynamicsAt + 4 * DYNAMICS_WORDS);
  const costs = halfWords(words, COSTS, marks.length * STATES_A_CELL);
  const after = halfWords(words, ROUTE, marks.length + 1);
  const expand = /*@__NOINLINE__*/ createExpand(work, times, order & HOPEFUL ? WALL : WALL | KNOWN);
  let best = NEVER;
  let head = marks.length;
  let tail = head;
  let cell = head;
  let state: number,
    next: number,
    hand: number,
    heading = 0;

  const improve: Link = (to, cost, endsInTurn) => {
    if (cost >= costs[to] || cost >= best) return;
    costs[to] = cost;
    cell = to >> 4;
    if (cell === start && !(to & ON_DIAGONAL)) best = cost;
    if (!pending[cell]) tail = after[tail] = cell;
    // Two runs in a row are never faster than one, so only a turn calls for runs.
    pending[cell] |= (endsInTurn ? TURNED : 1) << (to & 15);
  };

  function seed(): Job {
    if (!cell--) return spread;
    pending[cell] = 0;
    costs.subarray((state = cell * STATES_A_CELL), state + STATES_A_CELL).fill(NEVER);
    return marks[cell] & GOAL ? seedGoal : seed;
  }

  function seedGoal(): Job {
    improve(state, 0, true, 0);
    return ++state & 3 ? seedGoal : seed;
  }

  function spread(): Job {
    const due = pending[head];
    if (!due) return head === tail ? beginToFollow : ((head = after[head]), spread);
    let index = due & 0xff ? 0 : 8;
    while (!((due >> index) & 1)) index++;
    pending[head] &= ~(TURNED << index);
    state = head * STATES_A_CELL + index;
    return costs[state] < best ? expand(state, costs[state], (due >> (16 + index)) & 1, improve, spread) : spread;
  }

  /** The costs are those of a mouse that goes the other way. Every link takes as long in reverse. */
  const timeLeft = (from: number): number =>
    costs[(from ^ BACK) - (from & ON_DIAGONAL ? steps[from & 3] * STATES_A_CELL : 0)];

  function beginToFollow(): Job {
    // There is a route, so its time did not fit in 16 bits.
    if (best === NEVER) return findFastest(work, order, extend, 2 * unitMs);
    for (next = start * STATES_A_CELL; costs[next] !== best;) next++;
    words[BEST_TIME] = best;
    next ^= BACK;
    cell = start;
    heading = next & 3;
    work.crossed.fill(0);
    return walk;
  }

  const consider: Link = (to, cost, _, firstHand) => {
    if (next !== state || cost + timeLeft(to) !== best) return;
    next = to;
    hand = firstHand;
  };

  function setOff(): Job {
    if (!(state & ON_DIAGONAL)) cell = extend(cell, heading);
    return walk;
  }

  function walk(): Job | undefined {
    if (cell === next >> 4) {
      best = timeLeft((state = next));
      return best ? expand(state, 0, 1, consider, setOff) : undefined;
    }
    cell = extend(cell, (heading = (heading + hand) & 3));
    // A tight turn bends twice one way and ends facing back. Any other link zigzags or goes straight.
    if (hand && ((next ^ state) & 3) !== BACK) hand ^= BACK;
    return walk;
  }

  pending[head] = 0;
  if (words[TABLE_UNIT_MS] === unitMs) return seed;
  words[TABLE_UNIT_MS] = 0;
  return fillTimes(times, words.subarray(dynamicsAt / 4), words[LONGEST_SIDE], unitMs, () => {
    words[TABLE_UNIT_MS] = unitMs;
    return seed;
  });
}

/** After a flood from the goal, writes `route` and `crossed`. It returns the route's steps, `NO_ROUTE` or `BUSY`. */
export function createFastestTwin(work: Arrays): Kernel {
  const { steps, route, crossed, flooded } = work;
  let job: Job | undefined, length: number, cell: number;

  const extend: Extend = (from, heading) => {
    route[length++] = heading;
    crossed[from] |= 1 << heading;
    crossed[(from += steps[heading])] |= 1 << (heading ^ BACK);
    return from;
  };

  function walkFlood(): Job | undefined {
    if (!(flooded[cell] & WAYS)) return undefined;
    cell = extend(cell, firstWay(flooded[cell], length && route[length - 1], FORWARD_FIRST));
    return walkFlood;
  }

  return (_, order) => {
    if (!order) {
      job = job!();
      return job ? BUSY : length;
    }
    length = 0;
    crossed.fill(0);
    if (flooded[(cell = order >> START_SHIFT)] === UNREACHED) return NO_ROUTE;
    job = order & BY_TIME ? () => /*@__NOINLINE__*/ findFastest(work, order, extend, 1) : walkFlood;
    return BUSY;
  };
}
