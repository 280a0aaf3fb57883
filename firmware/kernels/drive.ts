// All the arithmetic of the mouse's tick: it counts steps, corrects its place by what it sees, and follows its path.
import type { Kernel } from '../../hal/ports/native.ts';
import { clamp } from '../math/clamp.ts';
import { root } from '../math/root.ts';
import { HALF_CELL_UM, QUARTER_TURN } from './drive/fixed.ts';
import * as at from './drive/layout.ts';
import { createLocator } from './drive/locator.ts';
import { createMotion } from './drive/motion.ts';
import { AMOUNT, AT_REST, HAS_ROOM, IN_SIGHT, LOST, SCARED, STARTS, TICK } from './drive/orders.ts';
import { createPath } from './drive/path.ts';
import { createSight } from './drive/sight.ts';
import { createWheel } from './drive/wheel.ts';

/** A tick that comes late makes up no more than an eighth of a period, since a burst would stall a wheel. */
const LATE_SHIFT = 3;
/** With this many legs there is room for a move of six more. That is enough to see a whole turn ahead. */
const ROOMY_LEGS = 6;
const SCARY_OFFSET_UM = 9000;
const SCARY_PUZZLEMENT = 6;
const LOST_PUZZLEMENT = 20;

/** The twin of drive.c. It keeps what is not shared in closures, so it serves these words alone. */
export function createDriveTwin(words: Int32Array): Kernel {
  const left = createWheel(words, at.LEFT_WHEEL);
  const right = createWheel(words, at.RIGHT_WHEEL);
  const locator = createLocator(words);
  const sight = createSight(words, locator);
  const path = createPath(words);
  const motion = createMotion(words, locator, path, left, right);
  const periodUs = (1e6 / words[at.TICK_HZ]) | 0;
  let lastUs = 0;

  /** Since the last tick began, on the clock that `SLOW_PERCENT` slows. */
  const sinceTick = (us: number, mostUs: number): number =>
    clamp(((((us - lastUs) | 0) * 100) / words[at.SLOW_PERCENT]) | 0, 0, mostUs);

  function tick(): void {
    const leftSteps = left.steps();
    const rightSteps = right.steps();
    if (leftSteps || rightSteps)
      locator.move(
        (((leftSteps + rightSteps) * words[at.STEP_NM]) / 2000) | 0,
        (((rightSteps - leftSteps) * words[at.STEP_UDEG]) / 1000) | 0,
      );
    sight.sense();
    motion.starts = false;
    if (motion.pivotUmPerS || path.legs.length) {
      if (words[at.CORRECTS]) sight.look();
      const elapsedUs = sinceTick(words[at.NOW_US], periodUs + (periodUs >> LATE_SHIFT));
      motion.update(
        motion.isRolling() ? elapsedUs : periodUs,
        sinceTick(words[at.LEFT_WHEEL + at.WRITTEN_US], periodUs),
      );
    }
    lastUs = words[at.NOW_US];
  }

  function survey(): void {
    // The mark is a tick ahead, and the middle of the last three readings is a tick old.
    const strideUm = (words[at.SPEED_UM_PER_S] / words[at.TICK_HZ]) | 0;
    words[at.WALLS] = sight.walls(((words[at.LEFT_UM] + 2 * strideUm) / 1000) | 0);
    words[at.DOUBT_UM] = root(locator.focus(-locator.sin, locator.cos, 0));
    words[at.KNOWS_BIAS] = +locator.knowsBias();
  }

  function place(isMeasured: number): void {
    locator.place(isMeasured);
    path.xUm = path.yUm = HALF_CELL_UM;
    words[at.COURSE_MDEG] = QUARTER_TURN;
    sight.puzzlement = words[at.OFFSET_UM] = 0;
    sight.isStale = true;
  }

  function pivot(turnMdeg: number): void {
    words[at.COURSE_MDEG] += turnMdeg;
    motion.pivotUmPerS = 1000 * words[at.TOP_MM_PER_S];
  }

  /** As numbered in orders.ts. */
  const orders: ((amount: number) => unknown)[] = [
    tick,
    sight.sense,
    survey,
    place,
    motion.halt,
    pivot,
    path.addLeg,
    (kind) => path.addTurn(kind, 1),
    (kind) => path.addTurn(kind, -1),
  ];

  return (_, order) => {
    orders[order & (AMOUNT - 1)](order >> 4);
    const legs = path.legs.length;
    const events = (words[at.EVENTS] =
      (sight.puzzlement > LOST_PUZZLEMENT ? LOST : 0) |
      (sight.puzzlement > SCARY_PUZZLEMENT || Math.abs(words[at.OFFSET_UM]) > SCARY_OFFSET_UM ? SCARED : 0) |
      (legs || motion.pivotUmPerS ? 0 : AT_REST) |
      (legs > ROOMY_LEGS ? 0 : words[at.LEFT_UM] > words[at.READ_AT_UM] ? HAS_ROOM : HAS_ROOM | IN_SIGHT));
    if (order !== TICK) return 0;
    const news = events & words[at.WANTED];
    words[at.WANTED] -= news;
    if (news & IN_SIGHT) survey();
    return news + +motion.starts * STARTS;
  };
}
