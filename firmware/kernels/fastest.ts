import type { Job } from '../core/jobs.ts';
import { BACK } from '../maze/map.ts';
import { DIAGONAL, NEVER, ROW, runMs, STRAIGHT, timeTableLength, TURN_TIMES } from '../maze/timing.ts';
import { extendRoute, type Arrays } from './maze/arrays.ts';
import { createExpand, ON_DIAGONAL, reversed, type Link } from './maze/graph.ts';
import * as at from './maze/layout.ts';

/**
 * The twin of fastest.c. It finds the route that takes the least time, from rest in the start cell to rest in a goal.
 * Times are in units of `unitMs`, which doubles until the route's fits in 16 bits.
 */
export function fastestTwin(arrays: Arrays, order: number, unitMs = 1): Job {
  const { words, marks } = arrays;
  const count = words[at.CELL_COUNT];
  const side = words[at.LONGEST_SIDE];
  const start = words[at.START_CELL];
  const queue = at.arrayIn(words, Uint16Array, at.QUEUE);
  const due = at.arrayIn(words, Uint16Array, at.DUE).fill(0);
  const turned = at.arrayIn(words, Uint16Array, at.TURNED).fill(0);
  const costs = at.arrayIn(words, Uint16Array, at.COSTS, count * at.STATES_A_CELL).fill(NEVER);
  const times = at.arrayIn(words, Uint16Array, at.TIMES, timeTableLength(side));
  const dynamics = words.subarray(at.DYNAMICS);
  let entry = 0;
  let scanned = 0;
  let best = NEVER;
  let head = 0;
  let tail = 0;

  function fillTimes(): Job {
    const row = ((entry / ROW) | 0) - STRAIGHT;
    const from = ((entry % ROW) / 3) | 0;
    const kind = row < side ? STRAIGHT : DIAGONAL;
    const steps = row < side ? row : row - side;
    const ms = row < 0 ? dynamics[TURN_TIMES + entry] || Infinity : runMs(dynamics, kind, steps, from, entry % 3);
    times[entry] = Math.min(NEVER, Math.ceil(ms / unitMs));
    return ++entry < times.length ? fillTimes : seed;
  }

  // A state is expanded again whenever its time from the goal improves. That needs a queue of cells only, where
  // Dijkstra's order would need a heap of states.
  const improve: Link = (state, cost, _hand, endsInTurn) => {
    if (cost >= costs[state] || cost >= best) return;
    const cell = state >> 4;
    const bit = 1 << (state & 15);
    costs[state] = cost;
    if (cell === start && !(state & ON_DIAGONAL)) best = cost;
    if (!due[cell]) queue[tail++ % count] = cell;
    due[cell] |= bit;
    // Two runs in a row are never faster than one, so only a turn calls for runs.
    if (endsInTurn) turned[cell] |= bit;
  };
  const expand = createExpand(arrays, times, order, improve, spread);

  function seed(): Job {
    if (marks[scanned] & at.GOAL)
      for (let heading = 0; heading < 4; heading++) improve(scanned * at.STATES_A_CELL + heading, 0, 0, true);
    return ++scanned < count ? seed : spread;
  }

  function spread(): Job {
    if (head === tail) return best === NEVER ? fastestTwin(arrays, order, 2 * unitMs) : follow();
    const cell = queue[head % count];
    let state = cell * at.STATES_A_CELL;
    let bit = 1;
    for (; !(due[cell] & bit); bit <<= 1) state++;
    const withRuns = !!(turned[cell] & bit);
    turned[cell] &= ~bit;
    due[cell] &= ~bit;
    if (!due[cell]) head++;
    return costs[state] < best ? expand(state, costs[state], withRuns) : spread;
  }

  /** Lays the route by taking, from the start, each link that loses no time. */
  function follow(): Job {
    const timeLeft = (from: number): number => costs[reversed(arrays, from)];
    let state = start * at.STATES_A_CELL;
    while (costs[state] !== best) state++;
    let next = (state ^= BACK);
    let hand = 0;
    let cell = start;
    let heading = state & 3;

    const consider: Link = (to, cost, firstHand) => {
      if (next !== state || cost + timeLeft(to) !== timeLeft(state)) return;
      next = to;
      hand = firstHand;
    };
    const choose = createExpand(arrays, times, order, consider, () => {
      if (!(state & ON_DIAGONAL)) cell = extendRoute(arrays, cell, heading);
      return walk;
    });

    function walk(): Job | undefined {
      if (cell === next >> 4) return timeLeft((state = next)) ? choose(state, 0, true) : undefined;
      heading = (heading + hand) & 3;
      cell = extendRoute(arrays, cell, heading);
      // A tight turn bends twice one way and ends facing back. Any other link zigzags or goes straight.
      if (hand && (next & 3) !== ((state & 3) ^ BACK)) hand ^= BACK;
      return walk;
    }

    arrays.crossed.fill((words[at.ROUTE_LENGTH] = 0));
    return walk;
  }

  return fillTimes;
}
