import type { i32 } from '../../math/integers.ts';
import { BACK, GOAL } from '../map.ts';
import { NO_STATE } from './arrivals.ts';
import type { Grid } from './grid.ts';
import { ANY_MANOEUVRE, GENTLE, Links, TIGHT } from './links.ts';
import { NEVER } from './move-times.ts';
import type { Route } from './route.ts';
import { cellOf, FAST_IN_CENTRE, ON_DIAGONAL, reverseOf, STATES_A_CELL } from './states.ts';

// The stages.
const DONE = 0;
const TABLING = 1;
const CLEARING = 2;
const SPREADING = 3;
const TRACING = 4;
const LAYING = 5;

/** Of one step, where that of seeding a flood's cell is 1. Tabling a time takes a root and several quotients. */
const STEP_EFFORT = 10;
const TABLING_EFFORT = 50;

/**
 * Finds the route that takes the least time, from rest in the start cell to rest in a goal. Times spread from the
 * goals, and a state's links are tried again whenever its time falls; that needs a queue of cells only, where
 * Dijkstra's order would need a heap of states. Then the route is traced from the start, down those times.
 */
export class Fastest {
  private stage = 0;
  /** The cell that is being cleared, or spread from. */
  private cell = 0;
  /** While a link is laid: the state that it leaves, and its next bend. */
  private from = 0;
  private bend = 0;
  links = new Links();

  begin(isHopeful: boolean): void {
    this.links.isHopeful = isHopeful;
    this.links.moveTimes.setUnit(0);
    this.stage = TABLING;
  }

  cancel(): void {
    this.stage = DONE;
  }

  isBusy(): boolean {
    return this.stage !== DONE;
  }

  /** There must be a route. Returns what is left of the effort. */
  advance(grid: Grid, route: Route, effort: i32): i32 {
    const links = this.links;
    for (; effort > 0 && this.stage !== DONE; effort -= this.stage === TABLING ? TABLING_EFFORT : STEP_EFFORT) {
      if (this.stage === SPREADING) {
        if (links.areAllTried()) this.takeState(grid, route);
        else links.tryNext(grid);
      } else if (this.stage === TABLING) this.table(grid);
      else if (this.stage === CLEARING) this.clear(grid);
      else if (this.stage === TRACING) this.trace(grid, route);
      else this.lay(grid, route);
    }
    return effort;
  }

  private table(grid: Grid): void {
    const links = this.links;
    if (!links.moveTimes.isFilled()) {
      links.moveTimes.fillEntry();
      return;
    }
    links.arrivals.best = NEVER;
    links.arrivals.isTracing = false;
    links.begin(grid, 0, 0, 0);
    grid.queue.clear(grid.count);
    this.cell = grid.count;
    this.stage = CLEARING;
  }

  private clear(grid: Grid): void {
    const cell = --this.cell;
    this.links.arrivals.clearCell(cell);
    for (let heading = 0; heading < 4 && grid.marks[cell] & GOAL; heading++) {
      this.links.arrivals.offer(grid, cell * STATES_A_CELL + heading, 0, true);
    }
    if (cell) return;
    this.cell = grid.queue.take();
    this.stage = SPREADING;
  }

  /** Takes up the next pending state of the cell in hand, or else the next cell. */
  private takeState(grid: Grid, route: Route): void {
    const arrivals = this.links.arrivals;
    const pending = arrivals.pending[this.cell];
    if (!pending) {
      if (grid.queue.isEmpty()) this.beginTrace(grid, route);
      else this.cell = grid.queue.take();
      return;
    }
    const index = lowestBit(pending);
    const state = this.cell * STATES_A_CELL + index;
    const time = arrivals.times[state];
    let manoeuvres =
      (arrivals.turned[this.cell] >> index) & 1 ? ANY_MANOEUVRE : index & ON_DIAGONAL ? TIGHT : GENTLE | TIGHT;
    // Unless it gets there first, a slow mouse gains nothing over a fast one but the tight turns.
    if (index < FAST_IN_CENTRE && arrivals.times[state + FAST_IN_CENTRE] <= time) manoeuvres = TIGHT;
    arrivals.pending[this.cell] = pending & ~(1 << index);
    arrivals.turned[this.cell] &= ~(1 << index);
    if (time < arrivals.best) this.links.begin(grid, state, time, manoeuvres);
  }

  private beginTrace(grid: Grid, route: Route): void {
    const arrivals = this.links.arrivals;
    if (arrivals.best === NEVER) {
      // The route's time did not fit in 16 bits.
      this.links.moveTimes.setUnit(this.links.moveTimes.unitBits + 1);
      this.stage = TABLING;
      return;
    }
    let state = grid.start * STATES_A_CELL;
    while (arrivals.times[state] !== arrivals.best) state++;
    arrivals.isTracing = true;
    route.begin(grid, (state ^ BACK) & 3);
    this.traceFrom(grid, state ^ BACK);
  }

  private traceFrom(grid: Grid, state: i32): void {
    const arrivals = this.links.arrivals;
    arrivals.timeLeft = arrivals.times[reverseOf(grid, state)];
    arrivals.found = NO_STATE;
    this.from = state;
    this.links.begin(grid, state, 0, ANY_MANOEUVRE);
    this.stage = arrivals.timeLeft ? TRACING : DONE;
  }

  private trace(grid: Grid, route: Route): void {
    this.links.tryNext(grid);
    if (this.links.arrivals.found === NO_STATE) return;
    this.bend = this.links.firstBend;
    if (!(this.from & ON_DIAGONAL)) route.extend(grid, route.heading);
    this.stage = LAYING;
  }

  private lay(grid: Grid, route: Route): void {
    const to = this.links.arrivals.found;
    if (route.end === cellOf(to)) {
      this.traceFrom(grid, to);
      return;
    }
    route.extend(grid, (route.heading + this.bend) & 3);
    // A tight turn bends twice one way and ends facing back. Any other link zigzags or goes straight.
    if (this.bend && ((to ^ this.from) & 3) !== BACK) this.bend ^= BACK;
  }
}

/** The place of the lowest bit that is set, of 16. */
function lowestBit(bits: i32): i32 {
  let place = bits & 0xff ? 0 : 8;
  if (!((bits >> place) & 15)) place += 4;
  while (!((bits >> place) & 1)) place++;
  return place;
}
