import type { Job } from '../core/jobs.ts';
import { firstWay, FORWARD_FIRST } from '../maze/choices.ts';
import { BACK } from '../maze/map.ts';
import { extendRoute, type Arrays } from './maze/arrays.ts';
import * as at from './maze/layout.ts';

const TOLL_MASK = at.UNKNOWN_TOLL - 1;
const SEEDS_A_PIECE = 6;

/** The twin of flood.c. It fills `distances` and `ways` toward the targets, a cell in each piece of work. */
export function floodTwin(arrays: Arrays, order: number): Job {
  const { words, cells, steps, marks, crossed, distances, ways } = arrays;
  const count = words[at.CELL_COUNT];
  const queue = at.arrayIn(words, Uint16Array, at.QUEUE);
  const due = at.arrayIn(words, Uint8Array, at.DUE);
  const open = order & TOLL_MASK;
  const unknown = (order / at.UNKNOWN_TOLL) & TOLL_MASK;
  const turn = (order / at.TURN_TOLL) & 1;
  const targets = (order / at.TARGETS) | 0;
  let scanned = 0;
  let head = 0;
  let tail = 0;
  let onRoute = words[at.START_CELL];
  let facing = 0;

  function seed(): Job {
    for (const end = Math.min(count, scanned + SEEDS_A_PIECE); scanned < end; scanned++) {
      if ((marks[scanned] | (crossed[scanned] & ~(cells[scanned] >> 4))) & targets)
        distances[(queue[tail++] = scanned)] = 0;
    }
    return scanned < count ? seed : spread;
  }

  function spread(): Job | undefined {
    if (head === tail) return order & at.LAYS_ROUTE ? beginRoute() : undefined;
    const cell = queue[head++ % count];
    const walls = cells[cell];
    const distance = distances[cell];
    due[cell] = 0;
    for (let heading = 0, next; heading < 4; heading++) {
      if (!((walls >> heading) & 1) && distances[(next = cell + steps[heading])] > distance) {
        const way = 1 << (heading ^ BACK);
        // A goal seldom has a second door, so no lap of it is made in the hope of a short cut.
        const toll =
          (walls >> heading) & 16 ? open : marks[next] & ~marks[cell] & at.GOAL ? unknown * count : unknown;
        const gain = distances[next] - distance - toll - (turn && distance && +!(ways[cell] & way));
        if (toll && gain >= 0) {
          distances[next] -= gain;
          ways[next] = gain ? way : ways[next] | way;
          // Where turns cost, even an equal way may be a better one for the cells beyond.
          if ((gain || turn) && !due[next]) due[(queue[tail++ % count] = next)] = 1;
        }
      }
    }
    return spread;
  }

  function beginRoute(): Job {
    crossed.fill(0);
    words[at.ROUTE_LENGTH] = distances[onRoute] === at.UNREACHED ? -1 : 0;
    return walk;
  }

  function walk(): Job | undefined {
    if (!ways[onRoute]) return undefined;
    onRoute = extendRoute(arrays, onRoute, (facing = firstWay(ways[onRoute], facing, FORWARD_FIRST)));
    return walk;
  }

  distances.fill(at.UNREACHED);
  ways.fill(0);
  due.fill(0);
  return seed;
}
