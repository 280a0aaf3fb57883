import type { Stepper } from '../../../hal/parts/stepper/stepper.ts';
import type { Deadline } from '../../../hal/ports/clock.ts';
import type { Core } from '../../../hal/ports/core.ts';
import { DEADLINE_MS, HELD_UP, raiseFault } from '../../runtime/faults.ts';
import type { Drive } from './chassis.ts';
import * as at from './control/generated/mouse.layout.ts';

export interface InterpretedPorts {
  left: Stepper;
  right: Stepper;
  sample(): void;
  now(): number;
  /** Disables the drivers. */
  deadline: Deadline;
}

/** A tick that comes late makes up no more than an eighth of a period, since a burst would stall a wheel. */
const LATEST = 1.125;
/** A slowed mouse may make up more, or it would brake too late: as much speed as the rig's acceleration gives in this time. */
const BURST_US = 25000;
/** The timer restarts on each write, so any slower rate would make a step in each tick too. */
const LEAST_HZ = 9;

/** On an ESP32 the interpreter runs the core's tick, on a clock that `slowPercent` slows. */
export function createInterpretedDrive(
  core: Core,
  words: Int32Array,
  { left, right, sample, now, deadline }: InterpretedPorts,
  slowPercent: number,
): Drive {
  const periodUs = 1e6 / words[at.TRACKER_TICK_HZ];
  const slowUsPerS = 1e8 / slowPercent;
  const longestUs = Math.max(LATEST * periodUs, (BURST_US * slowPercent) / 100);
  let lastS = 0;
  let lagUs = 0;

  function run(motor: Stepper, umPerS: number): void {
    const hz = ((Math.abs(umPerS) * 1e5) / (words[at.ODOMETER_STEP_NM] * slowPercent)) | 0;
    motor.run(hz && Math.sign(umPerS) * Math.max(LEAST_HZ, hz));
  }

  return {
    start() {
      lastS = now();
    },
    stop() {
      left.run(0);
      right.run(0);
      deadline.cancel();
      words[at.LEFT_WHEEL_POSITION] = left.position();
      words[at.RIGHT_WHEEL_POSITION] = right.position();
      // A tick that was cut short may have left an emitter lit, and a sample ends with all of them off.
      sample();
    },
    tick(isPlanning) {
      if (deadline.extend((periodUs * slowPercent) / 1e5 + DEADLINE_MS)) {
        words[at.FAULT] = HELD_UP;
        return;
      }
      if (isPlanning && words[at.IS_AT_REST]) return;
      const startS = now();
      const isRolling = words[at.TRACKER_LEFT_UM_PER_S] || words[at.TRACKER_RIGHT_UM_PER_S];
      words[at.LEFT_WHEEL_POSITION] = left.position();
      words[at.RIGHT_WHEEL_POSITION] = right.position();
      sample();
      core(at.TICK, isRolling ? Math.max(0, Math.min(longestUs, (startS - lastS) * slowUsPerS)) : periodUs, lagUs);
      run(left, words[at.TRACKER_LEFT_UM_PER_S]);
      lagUs = Math.max(0, Math.min(periodUs, (now() - startS) * slowUsPerS));
      run(right, words[at.TRACKER_RIGHT_UM_PER_S]);
      lastS = startS;
    },
    sample,
    release() {
      left.release();
      right.release();
    },
    raise: raiseFault,
    slowPercent,
    isInterpreted: true,
  };
}
