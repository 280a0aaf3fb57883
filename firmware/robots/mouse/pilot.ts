import type { Job, Worker } from '../../runtime/jobs.ts';
import { QUARTER_TURN } from '../../math/fixed-point.ts';
import { BACK, type Heading } from '../../maze/map.ts';
import type { Chassis } from './chassis.ts';
import * as at from './control/generated/mouse.layout.ts';

/** Runs a task as jobs between ticks. A job that must wait for the mouse ends, and a later tick starts the next. */
export interface Pilot {
  /** What comes next, while it waits. */
  waiting?: Job;
  /** Goes on after the next tick in which this flag of the core's is set. */
  upon(flag: number, then: Job): undefined;
  /** Goes on at once if the flag is set already. */
  until(flag: number, then: Job): Job | undefined;
  /** Whether it plans, or is about to read a cell's walls. Other work should then wait. */
  isPressed(): boolean;
  /** Call on each tick. */
  poll(): void;
  straight(lengthUm: number, topMmPerS: number): void;
  /** A `side` of 1 is left, and -1 right. */
  turn(kind: number, side: number, topMmPerS: number): void;
  /** From rest, to the left. */
  spin(turnMdeg: number, then: Job, mmPerS?: number): undefined;
  face(heading: Heading, then: Job): Job | undefined;
}

/** It lets the sensors sweep the walls. */
const SPIN_MM_PER_S = 150;
/** What a search covers while a byte goes to the display. */
const PRESSED_UM = 15000;

/** The heading of the path at the setpoint. */
export function headingNow(words: Int32Array): Heading {
  return (1 - Math.round(words[at.PATH_COURSE_MDEG] / QUARTER_TURN)) & 3;
}

export function createPilot({ words, core }: Chassis, worker: Worker, searchMmPerS: number): Pilot {
  let awaited = 0;
  const pilot: Pilot = {
    upon(flag, then) {
      awaited = flag;
      pilot.waiting = then;
    },
    until: (flag, then) => (words[flag] ? then : pilot.upon(flag, then)),
    isPressed: () =>
      worker.isBusy() ||
      (!!pilot.waiting &&
        awaited === at.IS_IN_SIGHT &&
        words[at.PATH_REMAINING_UM] < words[at.READ_AT_UM] + PRESSED_UM),
    poll() {
      if (!words[awaited] || !pilot.waiting) return;
      const then = pilot.waiting;
      pilot.waiting = undefined;
      // Its first piece runs at once, since a turn that waited for the worker would come too late.
      worker.start(then());
    },
    straight(lengthUm, topMmPerS) {
      words[at.PATH_TOP_MM_PER_S] = topMmPerS;
      core(at.ADD_SEGMENT, lengthUm, 0);
    },
    turn(kind, side, topMmPerS) {
      words[at.PATH_TOP_MM_PER_S] = topMmPerS;
      core(at.ADD_TURN, kind, side);
    },
    spin(turnMdeg, then, mmPerS) {
      core(at.PIVOT, turnMdeg, mmPerS || Math.min(searchMmPerS, SPIN_MM_PER_S));
      return pilot.upon(at.IS_AT_REST, then);
    },
    face(way, then) {
      const turn = (way - headingNow(words)) & 3;
      // About-turns take the heading back toward zero, which keeps it within 32 bits.
      const quarters = turn === BACK ? (words[at.PATH_COURSE_MDEG] > 0 ? -2 : 2) : turn - BACK;
      return turn ? pilot.spin(quarters * QUARTER_TURN, then, searchMmPerS) : then;
    },
  };
  return pilot;
}
