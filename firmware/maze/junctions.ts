import type { Job } from '../core/jobs.ts';
import { GOAL, UNKNOWN_TOLL, UNREACHED } from '../kernels/maze/layout.ts';
import { flood, floodToCell, type Tolls } from './flood.ts';
import type { Heading } from './map.ts';
import { KNOWN_ONLY } from './method.ts';
import type { Workspace } from './workspace.ts';

/** Both sides of an unknown wall are cells not yet entered, so this floods just the ground that is new. */
const NEW_GROUND: Tolls = UNKNOWN_TOLL;

/** A depth-first search that never enters a dead end that it can tell from its map, however deep. */
export interface JunctionSearch {
  /** Leaves in `ways` the next step into new ground, or the shortest known way to the last open junction, or nothing. */
  plan(cell: number, pick: (ways: number) => Heading, then: Job): Job;
}

export function createJunctionSearch(work: Workspace): JunctionSearch {
  const junctions = work.junctions;

  function openWays(cell: number): number {
    let ways = 0;
    for (let heading = 0; heading < 4; heading++) {
      const leadsOn =
        !(work.cells[cell] & (1 << heading)) && work.distances[cell + work.steps[heading]] < UNREACHED;
      if (leadsOn) ways |= 1 << heading;
    }
    return ways;
  }

  function turnBack(then: Job): Job {
    return function unwind(): Job {
      if (!work.junctionCount) return then;
      if (openWays(junctions[work.junctionCount - 1]))
        return floodToCell(work, junctions[work.junctionCount - 1], KNOWN_ONLY, then);
      work.junctionCount--;
      return unwind;
    };
  }

  return {
    plan: (cell, pick, then) =>
      flood(work, GOAL, NEW_GROUND, () => {
        const ways = openWays(cell);
        work.ways[cell] = 0;
        if (!ways) return turnBack(then);
        if (work.junctionCount && junctions[work.junctionCount - 1] === cell) work.junctionCount--;
        if (ways & (ways - 1)) junctions[work.junctionCount++] = cell;
        const way = pick(ways);
        work.ways[cell] = 1 << way;
        work.ways[cell + work.steps[way]] = 0;
        return then;
      }),
  };
}
