// Every way that a mouse can go on from a state, with its time. A state is `cell * 16 + mode + heading`.
//
// A node on a diagonal belongs to the cell being entered, and has the heading in which that wall is crossed. Only
// the slow pace is a state there: a fast mouse is followed from its 45° turn to the diagonal's end in one link,
// which saves a third of the memory.
import type { Job } from '../../core/jobs.ts';
import { BACK, LEFT, RIGHT, type Heading } from '../../maze/map.ts';
import {
  FAST,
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
} from '../../maze/timing.ts';
import type { Arrays } from './arrays.ts';
import { GOAL, HOPEFULLY, LONGEST_SIDE, START, STATES_A_CELL } from './layout.ts';

/** The modes. Mode 0 is slow in a cell's centre, or at rest there if the cell is the start or a goal. */
const FAST_IN_CENTRE = 4;
/** Plus `2 * (hand - 1)`, where `hand` is the way that the diagonal bends in this cell. */
export const ON_DIAGONAL = 8;

const ENDS = GOAL | START;

/** `hand` is the link's first bend: `RIGHT`, `LEFT`, or 0 if it has none. */
export type Link = (state: number, cost: number, hand: number, endsInTurn: boolean) => void;

/** Begins to call `link` for each way on from a state that has been reached at `cost`, three at most in a piece. */
export type Expand = (state: number, cost: number, withRuns: boolean) => Job;

/** The same node and pace, for a mouse that goes the other way. Every link takes as long in reverse. */
export function reversed({ steps }: Arrays, state: number): number {
  return (state ^ BACK) - (state & ON_DIAGONAL ? steps[state & 3] * STATES_A_CELL : 0);
}

/** Each expansion goes on to `then`. */
export function createExpand(arrays: Arrays, times: Uint16Array, order: number, link: Link, then: Job): Expand {
  const { cells, steps, marks } = arrays;
  const diagonals = (STRAIGHT + arrays.words[LONGEST_SIDE]) * ROW;
  const tested = order === HOPEFULLY ? 0x01 : 0x11;
  const wanted = tested - 1;
  // The state in hand, and the cell in which its turns begin to bend.
  let state: number, cost: number, withRuns: boolean, pace: Pace, corner: number, firstHand: number;
  // The straight or the diagonal in hand.
  let cell: number, heading: Heading, hand: number, runCost: number, runRow: number, leaving: Pace;

  function isOpen(at: number, way: Heading): boolean {
    return ((cells[at] >> way) & tested) === wanted;
  }

  /** `row` holds the last move's time to each pace. */
  function toCentre(spent: number, row: number): void {
    const to = cell * STATES_A_CELL + heading;
    const turns = row < STRAIGHT * ROW;
    if (marks[cell] & ENDS) return link(to, spent + times[row + REST], firstHand, turns);
    link(to, spent + times[row + SLOW], firstHand, turns);
    link(to + FAST_IN_CENTRE, spent + times[row + FAST], firstHand, turns);
  }

  function toDiagonal(spent: number, row: number): void {
    const to = cell * STATES_A_CELL + ON_DIAGONAL + 2 * (hand - 1) + heading;
    link(to, spent + times[row + SLOW], firstHand, row < STRAIGHT * ROW);
  }

  function toCorner(): void {
    cell = corner;
    heading = state & 3;
    hand = firstHand;
  }

  /** Goes on into the next cell to `hand`, if it can. The next bend is then to the other hand. */
  function bend(): boolean {
    if (!isOpen(cell, (heading + hand) & 3)) return false;
    heading = (heading + hand) & 3;
    cell += steps[heading];
    hand ^= BACK;
    return true;
  }

  function beginDiagonal(spent: number, at: Pace): Job {
    runCost = spent;
    runRow = diagonals + 3 * at;
    leaving = at;
    return alongDiagonal;
  }

  /** From each node of a diagonal it can leave by 45°, or slow down for a tight turn. */
  function alongDiagonal(): Job {
    if (!bend()) return turnTightly();
    toCentre(runCost + times[runRow + leaving], OUT_45 * ROW + 3 * leaving);
    runRow += ROW;
    leaving = FAST;
    toDiagonal(runCost, runRow);
    return alongDiagonal;
  }

  function turnTightly(): Job {
    const onDiagonal = state & ON_DIAGONAL;
    toCorner();
    const bentOnce = pace !== FAST && bend();
    hand = firstHand;
    if (bentOnce && bend()) {
      toCentre(cost, (onDiagonal ? OUT_135 : TURN_180) * ROW + 3 * pace);
      toDiagonal(cost, (onDiagonal ? TURN_V90 : INTO_135) * ROW + 3 * pace);
    }
    return onDiagonal ? then : turnToNextHand;
  }

  function turnToNextHand(): Job {
    while (firstHand !== LEFT) {
      firstHand = firstHand ? LEFT : RIGHT;
      toCorner();
      if (!bend()) continue;
      toCentre(cost, TURN_90 * ROW + 3 * pace);
      toDiagonal(cost, INTO_45 * ROW + 3 * pace);
      return beginDiagonal(cost + times[INTO_45 * ROW + 3 * pace + FAST], FAST);
    }
    firstHand = 0;
    cell = state >> 4;
    heading = state & 3;
    runRow = STRAIGHT * ROW + 3 * pace;
    return withRuns ? alongStraight : then;
  }

  function alongStraight(): Job {
    if (!isOpen(cell, heading)) return then;
    cell += steps[heading];
    runRow += ROW;
    toCentre(cost, runRow);
    return alongStraight;
  }

  return (from, spent, runs) => {
    state = from;
    cost = spent;
    withRuns = runs;
    corner = state >> 4;
    if (state & ON_DIAGONAL) {
      pace = SLOW;
      firstHand = state & 4 ? LEFT : RIGHT;
      toCorner();
      return withRuns ? beginDiagonal(cost, SLOW) : turnTightly;
    }
    if (!isOpen(corner, state & 3)) return then;
    pace = marks[corner] & ENDS ? REST : state & FAST_IN_CENTRE ? FAST : SLOW;
    corner += steps[state & 3];
    firstHand = 0;
    return turnToNextHand;
  };
}
