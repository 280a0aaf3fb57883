import type { Job } from '../core/jobs.ts';
import { BACK } from './map.ts';
import { createExpand, ON_DIAGONAL, reversed, type Link } from './route-graph.ts';
import { beginRoute, extendRoute } from './route.ts';
import { fillTimes, NEVER, type Dynamics } from './timing.ts';
import { GOAL, STATES_A_CELL, type Workspace } from './workspace.ts';

/**
 * Fills `costs` with the time from the goal to each state. A state is expanded again whenever its time improves;
 * that needs a queue of cells only, where Dijkstra's order would need a heap of states.
 */
function spreadCosts(work: Workspace, hopeful: boolean, then: Job): Job {
  const { marks, costs, queue, due, turned, start } = work;
  const count = marks.length;
  let best = NEVER;
  let scanned = 0;
  let head = 0;
  let tail = 0;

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
  const expand = createExpand(work, hopeful, improve, spread);

  function seed(): Job {
    for (const end = Math.min(count, scanned + 4); scanned < end; scanned++) {
      if (!(marks[scanned] & GOAL)) continue;
      for (let heading = 0; heading < 4; heading++) improve(scanned * STATES_A_CELL + heading, 0, 0, true);
    }
    return scanned < count ? seed : spread;
  }

  function spread(): Job {
    if (head === tail) return then;
    const cell = queue[head % count];
    let state = cell * STATES_A_CELL;
    let bit = 1;
    for (; !(due[cell] & bit); bit <<= 1) state++;
    const withRuns = !!(turned[cell] & bit);
    turned[cell] &= ~bit;
    due[cell] &= ~bit;
    if (!due[cell]) head++;
    return costs[state] < best ? expand(state, costs[state], withRuns) : spread;
  }

  return () => {
    costs.fill(NEVER);
    due.fill(0);
    turned.fill(0);
    return seed;
  };
}

/** Writes the route by taking, from `state` on, each link that loses no time. */
function followCosts(work: Workspace, hopeful: boolean, state: number, then: Job): Job {
  const timeLeft = (from: number): number => work.costs[reversed(work, from)];
  let next = state;
  let hand = 0;
  let cell = state >> 4;
  let heading = state & 3;

  const consider: Link = (to, cost, firstHand) => {
    if (next !== state || cost + timeLeft(to) !== timeLeft(state)) return;
    next = to;
    hand = firstHand;
  };
  const expand = createExpand(work, hopeful, consider, () => {
    if (!(state & ON_DIAGONAL)) cell = extendRoute(work, cell, heading);
    return walk;
  });

  function walk(): Job {
    if (cell === next >> 4) return timeLeft((state = next)) ? expand(state, 0, true) : then;
    heading = (heading + hand) & 3;
    cell = extendRoute(work, cell, heading);
    // A tight turn bends twice one way and ends facing back. Any other link zigzags or goes straight.
    if (hand && (next & 3) !== ((state & 3) ^ BACK)) hand ^= BACK;
    return walk;
  }

  return walk;
}

/** Finds the route that takes the least time, from rest in the start cell to rest in a goal cell. */
export function findFastest(work: Workspace, dynamics: Dynamics, hopeful: boolean, then: Job): Job {
  function search(unitMs: number): Job {
    if (work.unitMs !== unitMs) {
      work.unitMs = 0;
      return fillTimes(work.times, dynamics, unitMs, () => search((work.unitMs = unitMs)));
    }
    return spreadCosts(work, hopeful, () => {
      const first = work.start * STATES_A_CELL;
      let best = first;
      for (let state = first; state < first + 4; state++) if (work.costs[state] < work.costs[best]) best = state;
      // There is a route, so its time did not fit in 16 bits.
      if (work.costs[best] === NEVER) return search(2 * unitMs);
      return followCosts(work, hopeful, best ^ BACK, then);
    });
  }

  return beginRoute(work, hopeful, () => (work.routeLength < 0 ? then : search(1)));
}
