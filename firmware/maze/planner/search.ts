import { divide, type i32 } from '../../math/integers.ts';
import { nextRandom } from '../../math/random.ts';
import { GOAL, type Heading } from '../map.ts';
import { firstWay, FORWARD_FIRST, LEFT_FIRST, RIGHT_FIRST, areSeveral, waysToward } from './choices.ts';
import { BY_AUTO, BY_CENTRIPETAL, BY_LEFT, BY_RANDOM, BY_RIGHT, BY_WEIGHTED } from './codes.ts';
import { EVERYWHERE, GOALS } from './flood.ts';
import type { Grid } from './grid.ts';
import type { Router } from './router.ts';
import { KNOWN_ONLY, NEW_GROUND, PLAIN, WARY, WEIGHTED } from './tolls.ts';

// The stages of a plan.
const PLANNED = 0;
const BRANCHING = 1;
const BACKTRACKING = 2;
const RETRACING = 3;

/**
 * The strategies for finding the goal. The first three follow a flood. The others search depth first, and never enter
 * a dead end that they can tell from the map, however deep.
 */
export class Search {
  strategy = 0;
  random = 0;
  /** The middle of the goal cells, in half cells. */
  private centreX = 0;
  private centreY = 0;
  /** The cells passed that had more than one way into new ground. */
  junctions!: Uint16Array;
  junctionCount = 0;
  private stage = 0;

  findCentre(grid: Grid): void {
    let goals = 0;
    for (let cell = 0; cell < grid.count; cell++) {
      if (!(grid.marks[cell] & GOAL)) continue;
      const y = divide(cell, grid.width);
      this.centreX += cell - y * grid.width;
      this.centreY += y;
      goals++;
    }
    this.centreX = divide(2 * this.centreX, goals);
    this.centreY = divide(2 * this.centreY, goals);
  }

  /** Such a strategy plans afresh in every new cell, and not only when a wall is in its way. */
  isDepthFirst(): boolean {
    return this.strategy >= BY_RIGHT;
  }

  beginPlan(router: Router, cell: i32): void {
    this.stage = this.isDepthFirst() ? BRANCHING : PLANNED;
    if (this.isDepthFirst()) router.floodFrom(GOALS, NEW_GROUND, EVERYWHERE);
    else
      router.floodFrom(
        GOALS,
        this.strategy === BY_AUTO ? WARY : this.strategy === BY_WEIGHTED ? WEIGHTED : PLAIN,
        cell,
      );
  }

  /** Whether the flood shows where to go, which is nowhere if there is no route. */
  isPlanned(): boolean {
    return this.stage === PLANNED;
  }

  /** Goes on with the plan once the router is done. */
  plan(router: Router, cell: i32, heading: Heading): void {
    if (this.stage === BRANCHING) this.branch(router, cell, heading);
    else if (this.stage === BACKTRACKING) this.backtrack(router, cell);
    else if (router.flood.waysFrom(cell)) this.stage = PLANNED;
    else this.crossOldGround(router, cell);
  }

  /** Its choice among the ways of a plan. */
  pick(router: Router, cell: i32, ways: i32, heading: Heading): Heading {
    const strategy = this.strategy;
    if (strategy === BY_WEIGHTED && isAsGoodAhead(router, cell, heading)) return heading;
    if (strategy === BY_RANDOM) return this.randomWay(ways);
    if ((strategy === BY_AUTO || strategy === BY_CENTRIPETAL) && areSeveral(ways)) {
      const y = divide(cell, router.grid.width);
      ways = waysToward(ways, this.centreX - 2 * (cell - y * router.grid.width), this.centreY - 2 * y);
    }
    return firstWay(
      ways,
      heading,
      strategy === BY_RIGHT ? RIGHT_FIRST : strategy === BY_LEFT ? LEFT_FIRST : FORWARD_FIRST,
    );
  }

  private randomWay(ways: i32): Heading {
    do this.random = nextRandom(this.random);
    while (!((ways >> (this.random & 3)) & 1));
    return this.random & 3;
  }

  /** Plans one step into new ground, if there is any beside the cell. */
  private branch(router: Router, cell: i32, heading: Heading): void {
    const ways = waysIntoFlood(router, cell);
    this.stage = ways ? PLANNED : BACKTRACKING;
    if (!ways) return;
    if (this.junctionCount && this.junctions[this.junctionCount - 1] === cell) this.junctionCount--;
    if (areSeveral(ways)) this.junctions[this.junctionCount++] = cell;
    const way = this.pick(router, cell, ways, heading);
    router.flood.setWays(cell, 1 << way);
    router.flood.setWays(router.grid.neighbour(cell, way), 0);
  }

  /** Makes for the last junction if it is still open, and else drops it. */
  private backtrack(router: Router, cell: i32): void {
    if (!this.junctionCount) {
      this.crossOldGround(router, cell);
    } else if (waysIntoFlood(router, this.junctions[this.junctionCount - 1])) {
      router.floodFrom(this.junctions[this.junctionCount - 1], KNOWN_ONLY, cell);
      this.stage = RETRACING;
    } else {
      this.junctionCount--;
    }
  }

  /** With no junction left, only ground that an earlier search has mapped can still lead to the goal. */
  private crossOldGround(router: Router, cell: i32): void {
    router.floodFrom(GOALS, PLAIN, cell);
    this.stage = PLANNED;
  }
}

function waysIntoFlood(router: Router, cell: i32): i32 {
  const open = router.grid.openWays(cell);
  let ways = 0;
  for (let heading = 0; heading < 4; heading++) {
    if ((open >> heading) & 1 && router.flood.reaches(router.grid.neighbour(cell, heading))) ways |= 1 << heading;
  }
  return ways;
}

/** The flood does not know which way the mouse faces, so it leaves out the turn that a way would begin with. */
function isAsGoodAhead(router: Router, cell: i32, heading: Heading): boolean {
  if (!((router.grid.openWays(cell) >> heading) & 1)) return false;
  const ahead = router.grid.neighbour(cell, heading);
  const turnToll = (router.flood.waysFrom(ahead) >> heading) & 1 ? 0 : 1;
  return router.flood.costOf(ahead) + turnToll <= router.flood.costOf(cell);
}
