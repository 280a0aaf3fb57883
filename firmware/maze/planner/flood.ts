import type { i32 } from '../../math/integers.ts';
import { BACK, GOAL, KNOWN, WAYS, type Heading } from '../map.ts';
import type { Grid } from './grid.ts';
import { FEWEST_TURNS, OPEN_TOLLS, UNKNOWN_TOLLS, WEIGHTED } from './tolls.ts';

/** A flood's target is a cell, or one of these. */
export const GOALS = -1;
/** The cells beside an unknown wall that the route passes through. */
export const UNPROVED = -2;

/** For a flood that is to reach every cell. */
export const EVERYWHERE = -1;
const UNREACHED = 1 << 25;

const COST_SHIFT = 5;
const QUEUED = 0x10;
/** The effort of spreading from a cell, where that of seeding one is 1. */
const SPREAD_EFFORT = 8;

/** Finds each cell's least cost to a target, by spreading from a cell whenever its cost falls. */
export class Flood {
  /** For each cell, a bit for each heading that leads to a target at the least cost, then `QUEUED`, then that cost. */
  labels!: Int32Array;
  isBusy = false;
  private target = 0;
  private until = 0;
  private openToll = 0;
  private unknownToll = 0;
  private countsTurns = false;
  private unseeded = 0;

  /** Whatever lies farther than the cell `until` is left unfinished. */
  begin(grid: Grid, target: i32, tolls: i32, until: i32): void {
    this.target = target;
    // The spare label after the last cell's is never reached.
    this.until = until === EVERYWHERE ? grid.count : until;
    this.labels[grid.count] = UNREACHED << COST_SHIFT;
    this.openToll = OPEN_TOLLS[tolls];
    this.unknownToll = UNKNOWN_TOLLS[tolls];
    this.countsTurns = tolls === WEIGHTED || tolls === FEWEST_TURNS;
    this.unseeded = grid.count;
    this.isBusy = true;
    grid.queue.clear(grid.count);
  }

  /** Returns what is left of the effort. */
  advance(grid: Grid, effort: i32): i32 {
    if (this.unseeded) return this.seed(grid, effort);
    for (; effort > 0 && !grid.queue.isEmpty(); effort -= SPREAD_EFFORT) this.spread(grid, grid.queue.take());
    this.isBusy = !grid.queue.isEmpty();
    return effort;
  }

  costOf(cell: i32): i32 {
    return this.labels[cell] >> COST_SHIFT;
  }

  reaches(cell: i32): boolean {
    return this.costOf(cell) !== UNREACHED;
  }

  waysFrom(cell: i32): i32 {
    return this.labels[cell] & WAYS;
  }

  setWays(cell: i32, ways: i32): void {
    this.labels[cell] = (this.labels[cell] & ~WAYS) | ways;
  }

  private seed(grid: Grid, effort: i32): i32 {
    const end = this.unseeded;
    const first = Math.max(0, end - effort);
    const labels = this.labels;
    const hints = this.target === UNPROVED ? grid.crossed : grid.marks;
    let cell = end;
    do {
      labels[--cell] = UNREACHED << COST_SHIFT;
      if (hints[cell]) this.addIfTarget(grid, cell);
    } while (cell > first);
    if (!first && this.target >= 0) this.addTarget(grid, this.target);
    this.unseeded = first;
    return effort - (end - first);
  }

  private addIfTarget(grid: Grid, cell: i32): void {
    const isGoal = this.target === GOALS && (grid.marks[cell] & GOAL) !== 0;
    if (isGoal || (this.target === UNPROVED && grid.crossed[cell] & grid.unknownWalls(cell)))
      this.addTarget(grid, cell);
  }

  private addTarget(grid: Grid, cell: i32): void {
    this.labels[cell] = 0;
    grid.queue.add(cell);
  }

  /** @inline */
  private spread(grid: Grid, cell: i32): void {
    const labels = this.labels;
    const label = labels[cell] & ~QUEUED;
    labels[cell] = label;
    if (label >> COST_SHIFT >= labels[this.until] >> COST_SHIFT) return;
    for (let onward = ~(grid.cells[cell] | label) & WAYS; onward; onward &= onward - 1) {
      const way = onward & -onward;
      const next = cell + grid.steps[headingOf(way)];
      const isPlain = grid.cells[cell] & (way * KNOWN) && !this.countsTurns;
      const toll = isPlain ? this.openToll : this.tollOf(grid, cell, way);
      if (toll) this.relax(grid, next, (label >> COST_SHIFT) + toll, oppositeOf(way));
    }
  }

  /** @inline */
  private relax(grid: Grid, cell: i32, cost: i32, way: i32): void {
    const before = this.labels[cell];
    const gain = (before >> COST_SHIFT) - cost;
    if (gain < 0) return;
    // Where turns cost, even an equal way may be a better one for the cells beyond.
    const after = gain ? (cost << COST_SHIFT) | QUEUED | way : before | way | (this.countsTurns ? QUEUED : 0);
    this.labels[cell] = after;
    if (after & ~before & QUEUED) grid.queue.add(cell);
  }

  private tollOf(grid: Grid, cell: i32, way: i32): i32 {
    let toll = this.openToll;
    if (grid.unknownWalls(cell) & way) {
      toll = this.unknownToll;
      // A goal seldom has a second door, so no lap of it is made in the hope of a short cut.
      if (grid.marks[grid.neighbour(cell, headingOf(way))] & ~grid.marks[cell] & GOAL) toll *= grid.count;
    }
    const ways = this.waysFrom(cell);
    return toll && this.countsTurns && ways && !(ways & oppositeOf(way)) ? toll + 1 : toll;
  }
}

/** For the interpreter. */
export function costIn(label: number): number {
  return label >> COST_SHIFT === UNREACHED ? Infinity : label >> COST_SHIFT;
}

/** A way is the bit of one heading. */
function headingOf(way: i32): Heading {
  return (way >> 1) - (way >> 3);
}

function oppositeOf(way: i32): i32 {
  return ((way << BACK) | (way >> BACK)) & WAYS;
}
