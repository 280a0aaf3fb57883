// Every way that a mouse can go on from a state, with its time. A state is `cell * 16 + mode + heading`.
//
// A node on a diagonal belongs to the cell being entered, and has the heading in which that wall is crossed. Only
// the slow pace is a state there: a fast mouse is followed from its 45° turn to the diagonal's end in one link,
// which saves a third of the memory.
import { BACK, LEFT, RIGHT, type Heading } from './map.ts';
import {
  FAST,
  firstDiagonalRow,
  INTO_135,
  INTO_45,
  OUT_135,
  OUT_45,
  REST,
  ROW,
  SLOW,
  STRAIGHT,
  TURN_180,
  TURN_90,
  TURN_V90,
  type Pace,
} from './timing.ts';
import { GOAL, START, STATES_A_CELL, type Workspace } from './workspace.ts';

/** The modes. Mode 0 is slow in a cell's centre, or at rest there if the cell is the start or a goal. */
const FAST_IN_CENTRE = 4;
/** Plus `2 * (hand - 1)`, where `hand` is the way that the diagonal bends in this cell. */
export const ON_DIAGONAL = 8;

const ENDS = GOAL | START;

/** `hand` is the link's first bend: `RIGHT`, `LEFT`, or 0 if it has none. */
export type Link = (state: number, cost: number, hand: number, endsInTurn: boolean) => void;

/** Calls `link` for each way on from a state that has been reached at `cost`. */
export type Expand = (state: number, cost: number, withRuns: boolean) => void;

/** The same node and pace, for a mouse that goes the other way. Every link takes as long in reverse. */
export function reversed(work: Workspace, state: number): number {
  return (state ^ BACK) - (state & ON_DIAGONAL ? work.steps[state & 3] * STATES_A_CELL : 0);
}

/** To the hopeful, a wall not yet seen is open. */
export function createExpand(work: Workspace, hopeful: boolean, link: Link): Expand {
  const { cells, steps, marks, times } = work;
  const diagonals = firstDiagonalRow(times);
  const tested = hopeful ? 0x01 : 0x11;
  const wanted = tested - 1;
  let firstHand = 0;

  function isOpen(cell: number, heading: Heading): boolean {
    return ((cells[cell] >> heading) & tested) === wanted;
  }

  /** `row` holds the move's time to each pace. */
  function toCentre(cell: number, heading: Heading, cost: number, row: number): void {
    const state = cell * STATES_A_CELL + heading;
    const turns = row < STRAIGHT * ROW;
    if (marks[cell] & ENDS) return link(state, cost + times[row + REST], firstHand, turns);
    link(state, cost + times[row + SLOW], firstHand, turns);
    link(state + FAST_IN_CENTRE, cost + times[row + FAST], firstHand, turns);
  }

  function toDiagonal(cell: number, heading: Heading, hand: number, cost: number, row: number): void {
    const state = cell * STATES_A_CELL + ON_DIAGONAL + 2 * (hand - 1) + heading;
    link(state, cost + times[row + SLOW], firstHand, row < STRAIGHT * ROW);
  }

  /** Slows down at each node of the diagonal, and leaves it there by 45°. */
  function alongDiagonal(cell: number, heading: Heading, hand: number, cost: number, pace: Pace): void {
    for (let row = diagonals + 3 * pace, leaving = pace; isOpen(cell, (heading + hand) & 3); leaving = FAST) {
      heading = (heading + hand) & 3;
      cell += steps[heading];
      hand ^= BACK;
      toCentre(cell, heading, cost + times[row + leaving], OUT_45 * ROW + 3 * leaving);
      row += ROW;
      toDiagonal(cell, heading, hand, cost, row);
    }
  }

  /** Bends twice to `firstHand`, in this cell and the next. */
  function turnTightly(cell: number, heading: Heading, cost: number, kinds: number, pace: Pace): void {
    const across = (heading + firstHand) & 3;
    const back = heading ^ BACK;
    if (!isOpen(cell, across) || !isOpen(cell + steps[across], back)) return;
    cell += steps[across] + steps[back];
    toCentre(cell, back, cost, (kinds ? OUT_135 : TURN_180) * ROW + 3 * pace);
    toDiagonal(cell, back, firstHand ^ BACK, cost, (kinds ? TURN_V90 : INTO_135) * ROW + 3 * pace);
  }

  function turnIn(cell: number, heading: Heading, hand: number, cost: number, pace: Pace): void {
    const across = (heading + hand) & 3;
    if (!isOpen(cell, across)) return;
    const next = cell + steps[across];
    const into45 = INTO_45 * ROW + 3 * pace;
    firstHand = hand;
    toCentre(next, across, cost, TURN_90 * ROW + 3 * pace);
    toDiagonal(next, across, hand ^ BACK, cost, into45);
    alongDiagonal(next, across, hand ^ BACK, cost + times[into45 + FAST], FAST);
    if (pace !== FAST) turnTightly(cell, heading, cost, 0, pace);
  }

  return (state, cost, withRuns) => {
    let cell = state >> 4;
    const heading = state & 3;
    if (state & ON_DIAGONAL) {
      firstHand = state & 4 ? LEFT : RIGHT;
      if (withRuns) alongDiagonal(cell, heading, firstHand, cost, SLOW);
      return turnTightly(cell, heading, cost, ON_DIAGONAL, SLOW);
    }
    if (!isOpen(cell, heading)) return;
    const pace = marks[cell] & ENDS ? REST : state & FAST_IN_CENTRE ? FAST : SLOW;
    turnIn(cell + steps[heading], heading, RIGHT, cost, pace);
    turnIn(cell + steps[heading], heading, LEFT, cost, pace);
    firstHand = 0;
    for (let row = STRAIGHT * ROW + 3 * pace; withRuns && isOpen(cell, heading);) {
      cell += steps[heading];
      row += ROW;
      toCentre(cell, heading, cost, row);
    }
  };
}
