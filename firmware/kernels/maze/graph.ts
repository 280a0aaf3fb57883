// Every way that a mouse can go on from a state, with its time. A state is `cell * 16 + mode + heading`.
//
// A node on a diagonal belongs to the cell being entered, and has the heading in which that wall is crossed. Only
// the slow pace is a state there: a fast mouse is followed from its 45° turn to the diagonal's end in one link,
// which saves a third of the memory.
import type { Job } from '../../core/jobs.ts';
import { BACK, LEFT, RIGHT, type Heading } from '../../maze/map.ts';
import {
  FAST,
  INTO_45,
  OUT_135,
  OUT_45,
  REST,
  ROW,
  SLOW,
  STRAIGHT,
  TURN_180,
  type Pace,
} from '../../maze/timing.ts';
import type { Arrays } from './arrays.ts';
import { GOAL, LONGEST_SIDE, START } from './layout.ts';
import { DIAGONAL_ROW } from './times.ts';

export const STATES_A_CELL = 16;
/** The modes. Mode 0 is slow in a cell's centre, or at rest there if the cell is the start or a goal. */
const FAST_IN_CENTRE = 4;
/** Plus `2 * (hand - 1)`, where `hand` is the way that the diagonal bends in this cell. */
export const ON_DIAGONAL = 8;

const ENDS = GOAL | START;

/** `hand` is the link's first bend: `RIGHT`, `LEFT`, or 0 if it has none. */
export type Link = (state: number, cost: number, endsInTurn: boolean, hand: number) => void;

/** Begins to call `link` for each way on from a state that has been reached at `cost`, two at most in a piece. */
export type Expand = (state: number, cost: number, withRuns: number, link: Link, then: Job) => Job;

/** `shut` has the bit of a wall, and for one who is not hopeful that of a wall not yet seen. */
export function createExpand({ words, cells, steps, marks }: Arrays, times: Uint16Array, shut: number): Expand {
  const diagonals = (STRAIGHT + words[LONGEST_SIDE]) * ROW - 2 * SLOW;
  // The state in hand, and the cell in which its turns begin to bend.
  let state: number, cost: number, withRuns: number, link: Link, then: Job;
  let pace: Pace, corner: number, firstHand: number;
  // The straight or the diagonal in hand.
  let cell: number, heading: Heading, hand: number, runCost: number, runRow: number, leaving: Pace;

  /** Goes on into the next cell after turning, if it can. The next bend is then to the other hand. */
  function advance(turn: number): boolean {
    if (((cells[cell] ^ 0xf0) >> ((heading + turn) & 3)) & shut) return false;
    cell += steps[(heading = (heading + turn) & 3)];
    hand = turn ^ BACK;
    return true;
  }

  /** `row` holds the last move's time to each pace. */
  function toCentre(spent: number, row: number, next: Job): Job {
    const to = cell * STATES_A_CELL + heading;
    const ends = marks[cell] & ENDS;
    link(to, spent + times[row + (ends ? REST : SLOW)], !!firstHand, firstHand);
    if (ends) return next;
    return () => (link(to + FAST_IN_CENTRE, spent + times[row + FAST], !!firstHand, firstHand), next);
  }

  function toDiagonal(spent: number, endsInTurn: boolean): void {
    link(cell * STATES_A_CELL + ON_DIAGONAL + 2 * (hand - 1) + heading, spent, endsInTurn, firstHand);
  }

  /** The turn into a diagonal is the row after the one that ends in a centre. */
  function endTurn(row: number, next: Job): Job {
    return () => toCentre(cost, row, () => (toDiagonal(cost + times[row + ROW + SLOW], true), next));
  }

  function toCorner(): void {
    cell = corner;
    heading = state & 3;
    hand = firstHand;
  }

  /** From each node of a diagonal it can leave by 45°, or slow down for a tight turn. */
  function alongDiagonal(): Job {
    return advance(hand) ? leaveDiagonal : turnTightly;
  }

  function leaveDiagonal(): Job {
    return toCentre(runCost + times[runRow + leaving], OUT_45 * ROW + 3 * leaving, slowDown);
  }

  function slowDown(): Job {
    leaving = FAST;
    toDiagonal(runCost + times[(runRow += DIAGONAL_ROW) + SLOW], false);
    return alongDiagonal;
  }

  function turnTightly(): Job {
    const next = state & ON_DIAGONAL ? then : turnToNextHand;
    toCorner();
    if (pace === FAST || !advance(firstHand) || !advance(firstHand)) return next;
    return endTurn((state & ON_DIAGONAL ? OUT_135 : TURN_180) * ROW + 3 * pace, next);
  }

  function turnToNextHand(): Job {
    firstHand = firstHand === LEFT ? 0 : firstHand ? LEFT : RIGHT;
    toCorner();
    if (!firstHand) {
      cell = state >> 4;
      runRow = STRAIGHT * ROW + 3 * pace;
      return withRuns ? alongStraight : then;
    }
    if (!advance(hand)) return turnToNextHand;
    runCost = cost + times[INTO_45 * ROW + 3 * pace + FAST];
    runRow = diagonals + (leaving = FAST);
    return endTurn(3 * pace, alongDiagonal);
  }

  function alongStraight(): Job {
    return advance(0) ? toCentre(cost, (runRow += ROW), alongStraight) : then;
  }

  function begin(): Job {
    corner = state >> 4;
    firstHand = state & ON_DIAGONAL && (state & 4 ? LEFT : RIGHT);
    toCorner();
    if (firstHand) {
      runCost = cost;
      runRow = diagonals + (leaving = pace = SLOW);
      return withRuns ? alongDiagonal : turnTightly;
    }
    pace = marks[cell] & ENDS ? REST : state & FAST_IN_CENTRE ? FAST : SLOW;
    if (!advance(0)) return then;
    corner = cell;
    return turnToNextHand;
  }

  return (from, spent, runs, onLink, next) => {
    state = from;
    cost = spent;
    withRuns = runs;
    link = onLink;
    then = next;
    return begin;
  };
}
