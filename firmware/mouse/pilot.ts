import type { Job, Worker } from '../core/jobs.ts';
import { QUARTER_TURN } from '../kernels/drive/fixed.ts';
import { COURSE_MDEG, EVENTS, TOP_MM_PER_S, WANTED } from '../kernels/drive/layout.ts';
import { AMOUNT, AT_REST, PIVOT } from '../kernels/drive/orders.ts';
import { BACK, type Heading } from '../maze/map.ts';
import type { Chassis } from './chassis.ts';

/** Runs an errand as jobs between ticks. A job that must wait for the mouse ends, and a later tick starts the next. */
export interface Pilot {
  /** What comes next, while it waits. */
  waiting?: Job;
  /** Goes on after the next tick with this event. */
  upon(event: number, then: Job): undefined;
  /** Goes on at once if the event holds already. */
  until(event: number, then: Job): Job | undefined;
  /** For the tick that has the event. */
  wake(): void;
  /** Gives an order with an amount and a top speed. */
  lay(order: number, amount: number, topMmPerS: number): void;
  /** From rest, to the left. */
  spin(turnMdeg: number, then: Job, mmPerS?: number): undefined;
  face(heading: Heading, then: Job): Job | undefined;
}

/** It lets the sensors sweep the walls. */
const SPIN_MM_PER_S = 150;

/** That of the path at the mark. */
export function headingNow(words: Int32Array): Heading {
  return (1 - Math.round(words[COURSE_MDEG] / QUARTER_TURN)) & 3;
}

export function createPilot({ words, order }: Chassis, worker: Worker, searchMmPerS: number): Pilot {
  const pilot: Pilot = {
    upon(event, then) {
      words[WANTED] |= event;
      pilot.waiting = then;
    },
    until: (event, then) => (words[EVENTS] & event ? then : pilot.upon(event, then)),
    wake() {
      worker.start(pilot.waiting!);
      pilot.waiting = undefined;
    },
    lay(kind, amount, topMmPerS) {
      words[TOP_MM_PER_S] = topMmPerS;
      order(kind + AMOUNT * amount);
    },
    spin(turnMdeg, then, mmPerS) {
      pilot.lay(PIVOT, turnMdeg, mmPerS || Math.min(searchMmPerS, SPIN_MM_PER_S));
      return pilot.upon(AT_REST, then);
    },
    face(way, then) {
      const turn = (way - headingNow(words)) & 3;
      // About-turns take the heading back toward zero, which keeps it within 32 bits.
      const quarters = turn === BACK ? (words[COURSE_MDEG] > 0 ? -2 : 2) : turn - BACK;
      return turn ? pilot.spin(quarters * QUARTER_TURN, then, searchMmPerS) : then;
    },
  };
  return pilot;
}
