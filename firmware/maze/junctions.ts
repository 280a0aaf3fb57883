// A depth-first search that never enters a dead end that it can tell from its map, however deep.
import type { Job } from '../core/jobs.ts';
import { UNKNOWN_SHIFT } from '../kernels/flood.ts';
import { GOAL, TARGET, UNREACHED } from '../kernels/maze/layout.ts';
import { aimAt, asFarAs, flood } from './flood.ts';
import type { Heading } from './map.ts';
import { KNOWN_ONLY, PLAIN } from './method.ts';
import type { Workspace } from './workspace.ts';

/** Both sides of an unknown wall are cells not yet entered, so this floods just the ground that is new. */
const NEW_GROUND = 1 << UNKNOWN_SHIFT;

function openWays({ cells, steps, flooded }: Workspace, cell: number): number {
  let ways = 0;
  for (let heading = 0; heading < 4; heading++) {
    if (!((cells[cell] >> heading) & 1) && flooded[cell + steps[heading]] < UNREACHED) ways |= 1 << heading;
  }
  return ways;
}

/** Leaves in `flooded` the next step into new ground, or the shortest known way to the last open junction. */
export function planByJunctions(work: Workspace, cell: number, pick: (ways: number) => Heading, then: Job): Job {
  const { junctions, flooded } = work;
  let ways: number;

  /** With no junction left, only ground that an earlier search has mapped can still lead to the goal. */
  const overOldGround: Job = () => flood(work, GOAL, PLAIN | asFarAs(cell), then);
  const toJunction: Job = () =>
    flood(work, TARGET, KNOWN_ONLY | asFarAs(cell), () => (flooded[cell] & 15 ? then : overOldGround));

  function turnBack(): Job {
    if (!work.junctionCount) return overOldGround;
    const last = junctions[work.junctionCount - 1];
    if (openWays(work, last)) return (aimAt(work, last), toJunction);
    work.junctionCount--;
    return turnBack;
  }

  function goOn(): Job {
    if (work.junctionCount && junctions[work.junctionCount - 1] === cell) work.junctionCount--;
    if (ways & (ways - 1)) junctions[work.junctionCount++] = cell;
    const way = pick(ways);
    flooded[cell] = 1 << way;
    flooded[cell + work.steps[way]] = 0;
    return then;
  }

  return flood(work, GOAL, NEW_GROUND, () => {
    ways = openWays(work, cell);
    return ways ? goOn : turnBack;
  });
}
