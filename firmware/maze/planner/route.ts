import type { i32 } from '../../math/integers.ts';
import { BACK, NO_ROUTE, type Heading } from '../map.ts';
import { firstWay, FORWARD_FIRST } from './choices.ts';
import type { Flood } from './flood.ts';
import type { Grid } from './grid.ts';

/** A way from the start to a goal, which is laid a step at a time. */
export class Route {
  /** In steps, or `NO_ROUTE`. */
  length = 0;
  /** The heading of each step. */
  headings!: Uint8Array;
  /** The cell that it has got to, and the heading in which it entered that. */
  end = 0;
  heading = 0;

  discard(): void {
    this.length = NO_ROUTE;
  }

  begin(grid: Grid, heading: Heading): void {
    grid.crossed.fill(0, 0, grid.count);
    this.length = 0;
    this.end = grid.start;
    this.heading = heading;
  }

  extend(grid: Grid, heading: Heading): void {
    this.heading = heading;
    this.headings[this.length++] = heading;
    grid.crossed[this.end] |= 1 << heading;
    this.end = grid.neighbour(this.end, heading);
    grid.crossed[this.end] |= 1 << (heading ^ BACK);
  }

  /** How it bends in the cell that it leaves by this step: `RIGHT`, `LEFT`, or 0. */
  bendAt(step: i32): i32 {
    return step < this.length ? (this.headings[step] - this.headings[step - 1]) & 3 : 0;
  }

  /** Takes a step down a flood, straight on if it can. Says whether there was one to take. */
  descend(grid: Grid, flood: Flood): boolean {
    const ways = flood.waysFrom(this.end);
    if (ways) this.extend(grid, firstWay(ways, this.heading, FORWARD_FIRST));
    return ways !== 0;
  }
}
