import type { Job } from '../core/jobs.ts';
import { BACK } from './map.ts';
import { GOAL, TARGET, type Workspace } from './workspace.ts';

export const UNREACHED = 0x3fffffff;
/** As `targets`: the cells on either side of each unknown wall that the route passes through. */
export const DOUBTS = 0x0f;

/** What a flood charges. A step that costs 0 is not taken. */
export interface Tolls {
  /** A step through a wall that is known to be open. */
  open: number;
  /** A step through a wall not yet seen. */
  unknown: number;
  /** A change of heading. The flood is exact if this is 0 or 1. */
  turn: number;
}

/** Fills `distances` and `ways` toward the cells that have a mark in `targets`, a cell in each piece of work. */
export function flood(work: Workspace, targets: number, tolls: Tolls, then: Job): Job {
  const { cells, steps, marks, crossed, distances, ways, queue, due } = work;
  const { open, unknown, turn } = tolls;
  const count = cells.length;
  let scanned = 0;
  let head = 0;
  let tail = 0;

  function seed(): Job {
    for (const end = Math.min(count, scanned + 4); scanned < end; scanned++) {
      if (!((marks[scanned] | (crossed[scanned] & ~(cells[scanned] >> 4))) & targets)) continue;
      distances[scanned] = 0;
      queue[tail++] = scanned;
    }
    return scanned < count ? seed : spread;
  }

  function spread(): Job {
    if (head === tail) return then;
    const cell = queue[head++ % count];
    const walls = cells[cell];
    const distance = distances[cell];
    const straightOn = distance ? ways[cell] : 15;
    due[cell] = 0;
    for (let heading = 0; heading < 4; heading++) {
      if (walls & (1 << heading)) continue;
      const next = cell + steps[heading];
      // A goal seldom has a second door, so no lap of it is made in the hope of a short cut.
      const toll = walls & (16 << heading) ? open : marks[next] & ~marks[cell] & GOAL ? unknown * count : unknown;
      const way = 1 << (heading ^ BACK);
      const gain = distances[next] - distance - toll - (straightOn & way ? 0 : turn);
      if (!toll || gain < 0) continue;
      distances[next] -= gain;
      ways[next] = gain ? way : ways[next] | way;
      // Where turns cost, even an equal way may be a better one for the cells beyond.
      if (due[next] || !(gain || turn)) continue;
      due[next] = 1;
      queue[tail++ % count] = next;
    }
    return spread;
  }

  return () => {
    distances.fill(UNREACHED);
    ways.fill(0);
    due.fill(0);
    return seed;
  };
}

export function floodToCell(work: Workspace, cell: number, tolls: Tolls, then: Job): Job {
  work.marks[work.target] &= ~TARGET;
  work.marks[cell] |= TARGET;
  work.target = cell;
  return flood(work, TARGET, tolls, then);
}
