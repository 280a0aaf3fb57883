import type { i32 } from '../../math/integers.ts';
import { BACK, GOAL, KNOWN, LEFT, RIGHT, START, WALL, type Heading } from '../map.ts';
import {
  FAST,
  INTO_45,
  OUT_135,
  OUT_45,
  REST,
  SLOW,
  STRAIGHT,
  TO_DIAGONAL,
  TURN_180,
  TURN_90,
  type Pace,
} from '../timing.ts';
import { Arrivals } from './arrivals.ts';
import type { Grid } from './grid.ts';
import { MoveTimes } from './move-times.ts';
import { BENDS_LEFT, cellOf, FAST_IN_CENTRE, ON_DIAGONAL, SLOW_IN_CENTRE, STATES_A_CELL } from './states.ts';

/** The manoeuvres that can begin in a state, as bits. A gentle one is a 90° turn, or a diagonal of any length. */
const GENTLE_RIGHT = 1;
const TIGHT_RIGHT = 2;
const GENTLE_LEFT = 4;
const TIGHT_LEFT = 8;
const STRAIGHT_ON = 16;
export const GENTLE = GENTLE_RIGHT | GENTLE_LEFT;
export const TIGHT = TIGHT_RIGHT | TIGHT_LEFT;
export const ANY_MANOEUVRE = GENTLE | TIGHT | STRAIGHT_ON;
const RIGHT_HANDED = GENTLE_RIGHT | TIGHT_RIGHT;
const LEFT_HANDED = GENTLE_LEFT | TIGHT_LEFT;

/** Tries every way that a mouse can go on from one state, and offers each end to `arrivals`. */
export class Links {
  /** To the hopeful, a wall not yet seen is open. */
  isHopeful = false;
  /** The first bend of the manoeuvre in hand: `RIGHT`, `LEFT`, or 0 if it has none. */
  firstBend = 0;
  private state = 0;
  private time = 0;
  private pace = 0;
  private untried = 0;
  /** Where the manoeuvre in hand has got to, and which way a diagonal would bend there. */
  private cell = 0;
  private heading = 0;
  private bend = 0;
  /** Whether it has come to a straight or a diagonal, which goes on for as long as the walls allow. */
  private isRunning = false;
  private runSteps = 0;
  private runTime = 0;
  private wasOvertaken = false;
  arrivals = new Arrivals();
  moveTimes = new MoveTimes();

  begin(grid: Grid, state: i32, time: i32, manoeuvres: i32): void {
    this.state = state;
    this.time = time;
    this.isRunning = false;
    if (state & ON_DIAGONAL) {
      this.pace = SLOW;
      this.untried = manoeuvres & (state & BENDS_LEFT ? LEFT_HANDED : RIGHT_HANDED);
    } else {
      this.pace = isEnd(grid, cellOf(state)) ? REST : state & FAST_IN_CENTRE ? FAST : SLOW;
      this.untried = this.isOpen(grid, cellOf(state), state & 3) ? manoeuvres : 0;
      if (this.pace === FAST) this.untried &= ~TIGHT;
    }
  }

  areAllTried(): boolean {
    return !this.untried && !this.isRunning;
  }

  /** Tries three links at most. */
  tryNext(grid: Grid): void {
    if (!this.isRunning) this.beginManoeuvre(grid);
    else this.isRunning = this.firstBend ? this.lengthenDiagonal(grid) : this.lengthenStraight(grid);
  }

  private beginManoeuvre(grid: Grid): void {
    const manoeuvre = this.untried & -this.untried;
    const isOnDiagonal = (this.state & ON_DIAGONAL) !== 0;
    const bend = manoeuvre & RIGHT_HANDED ? RIGHT : manoeuvre & LEFT_HANDED ? LEFT : 0;
    this.untried -= manoeuvre;
    this.firstBend = bend;
    this.bend = bend;
    this.heading = this.state & 3;
    // A turn from a cell's centre bends in the next cell.
    this.cell = bend && !isOnDiagonal ? grid.neighbour(cellOf(this.state), this.heading) : cellOf(this.state);
    this.runSteps = 0;
    this.runTime = this.time;
    this.wasOvertaken = false;
    if (manoeuvre & TIGHT) {
      if (this.stepOn(grid, bend) && this.stepOn(grid, bend)) this.endTurn(grid, isOnDiagonal ? OUT_135 : TURN_180);
    } else if (!bend || isOnDiagonal) {
      this.isRunning = true;
    } else if (this.stepOn(grid, bend)) {
      this.endTurn(grid, TURN_90);
      this.runTime += this.moveTimes.of(INTO_45, this.pace, FAST);
      this.isRunning = true;
    }
  }

  /** Says whether a longer one is worth trying. */
  private lengthenStraight(grid: Grid): boolean {
    if (!this.stepOn(grid, 0)) return false;
    const row = STRAIGHT + ++this.runSteps;
    this.arriveInCentre(grid, this.time, row, this.pace);
    return !this.isOvertaken(this.stateHere(FAST_IN_CENTRE), this.time + this.moveTimes.of(row, this.pace, FAST));
  }

  /** From each node of a diagonal a mouse can leave by 45°, or go on a step and slow down for a tight turn. */
  private lengthenDiagonal(grid: Grid): boolean {
    if (!this.stepOn(grid, this.bend)) return false;
    const entering = this.state & ON_DIAGONAL ? SLOW : FAST;
    const leaving = this.runSteps ? FAST : entering;
    this.arriveInCentre(
      grid,
      this.runTime + this.moveTimes.diagonal(this.runSteps, entering, leaving),
      OUT_45,
      leaving,
    );
    if (this.wasOvertaken) return false;
    const state = this.stateOnDiagonal();
    const time = this.runTime + this.moveTimes.diagonal(++this.runSteps, entering, SLOW);
    this.arrivals.offer(grid, state, time, false);
    this.wasOvertaken = this.isOvertaken(state, time);
    return true;
  }

  /** Whether a run that begins afresh in this state will always stay ahead of the one in hand. */
  private isOvertaken(state: i32, time: i32): boolean {
    return this.arrivals.isReachedBefore(state, time - this.moveTimes.mostLoss);
  }

  /** A turn can end in the centre of the cell that it has come to, or on the diagonal that enters that cell. */
  private endTurn(grid: Grid, kind: i32): void {
    this.arriveInCentre(grid, this.time, kind, this.pace);
    const time = this.time + this.moveTimes.of(kind + TO_DIAGONAL, this.pace, SLOW);
    this.arrivals.offer(grid, this.stateOnDiagonal(), time, true);
  }

  /** The last move, which has this row of times, begins at this time and pace. */
  private arriveInCentre(grid: Grid, time: i32, row: i32, from: Pace): void {
    const state = this.stateHere(SLOW_IN_CENTRE);
    const isByTurn = row < STRAIGHT;
    if (isEnd(grid, this.cell)) {
      this.arrivals.offer(grid, state, time + this.moveTimes.of(row, from, REST), isByTurn);
    } else {
      this.arrivals.offer(grid, state, time + this.moveTimes.of(row, from, SLOW), isByTurn);
      this.arrivals.offer(grid, state + FAST_IN_CENTRE, time + this.moveTimes.of(row, from, FAST), isByTurn);
    }
  }

  /** Turns and goes on into the next cell, if it can. A diagonal would then bend the other way. */
  private stepOn(grid: Grid, turn: i32): boolean {
    const heading = (this.heading + turn) & 3;
    if (!this.isOpen(grid, this.cell, heading)) return false;
    this.heading = heading;
    this.cell = grid.neighbour(this.cell, heading);
    this.bend = turn ^ BACK;
    return true;
  }

  private isOpen(grid: Grid, cell: i32, heading: Heading): boolean {
    const wall = grid.cells[cell] >> heading;
    return !(wall & WALL) && (this.isHopeful || (wall & KNOWN) !== 0);
  }

  private stateHere(mode: i32): i32 {
    return this.cell * STATES_A_CELL + mode + this.heading;
  }

  private stateOnDiagonal(): i32 {
    return this.stateHere(this.bend === LEFT ? ON_DIAGONAL + BENDS_LEFT : ON_DIAGONAL);
  }
}

/** A mouse is at rest in the start cell and in a goal. */
function isEnd(grid: Grid, cell: i32): boolean {
  return (grid.marks[cell] & (GOAL | START)) !== 0;
}
