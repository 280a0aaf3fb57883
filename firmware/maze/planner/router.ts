import type { i32 } from '../../math/integers.ts';
import { Flood, GOALS } from './flood.ts';
import { Grid } from './grid.ts';
import { Route } from './route.ts';
import { FEWEST_TURNS, FEWEST_UNKNOWNS } from './tolls.ts';

/** Of laying one step of a route, where that of seeding a flood's cell is 1. */
const STEP_EFFORT = 6;

/** A maze, with its last flood and its last route. */
export class Router {
  private wantsRoute = false;
  private isDescending = false;
  route = new Route();
  flood = new Flood();
  grid = new Grid();

  /** Begins to find the ways to a target, as far out as the cell `until`. */
  floodFrom(target: i32, tolls: i32, until: i32): void {
    this.flood.begin(this.grid, target, tolls, until);
  }

  /**
   * Begins to find a route of the fewest cells. A hopeful one may pass through unknown walls, though as few as it can;
   * any other keeps to open ones, and turns as seldom as it can.
   */
  findShortest(isHopeful: boolean): void {
    this.route.discard();
    this.floodFrom(GOALS, isHopeful ? FEWEST_UNKNOWNS : FEWEST_TURNS, this.grid.start);
    this.wantsRoute = true;
  }

  cancel(): void {
    this.flood.isBusy = false;
    this.wantsRoute = false;
    this.isDescending = false;
  }

  isBusy(): boolean {
    return this.flood.isBusy || this.wantsRoute || this.isDescending;
  }

  /** Returns what is left of the effort. */
  advance(effort: i32): i32 {
    if (this.flood.isBusy) return this.flood.advance(this.grid, effort);
    if (this.wantsRoute) {
      this.wantsRoute = false;
      this.isDescending = this.flood.reaches(this.grid.start);
      this.route.begin(this.grid, 0);
      if (!this.isDescending) this.route.discard();
    } else {
      this.isDescending = this.route.descend(this.grid, this.flood);
    }
    return effort - STEP_EFFORT;
  }
}
