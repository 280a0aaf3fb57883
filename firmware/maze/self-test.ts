import * as at from './planner/generated/planner.layout.ts';
import { createWorkspace, type Planner } from './workspace.ts';

/** Many times what the route needs. Code that is wrong may never finish. */
const EFFORT = 1e5;

/** Finds the fastest route through a small maze. The build knows the answer from the interpreted form. */
export function testPlanner(code: Planner['code'], dynamics: Planner['dynamics']): string {
  const { words, core, route } = createWorkspace(4, 3, [11], true, { code, dynamics, effort: EFFORT });
  core(at.LEARN, 5, 0b0101);
  core(at.FIND_ROUTE, 1, 1);
  code.close(words);
  return route.join('') + words[at.EXPLORER_FASTEST_LINKS_ARRIVALS_BEST];
}
