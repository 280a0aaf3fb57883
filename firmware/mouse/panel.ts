import type { Led } from '../../hal/drivers/led.ts';
import type { Button } from '../../hal/drivers/switches.ts';
import type { Display } from '../../hal/drivers/tm1637.ts';
import { ALARM_STOPPED } from '../core/alarms.ts';
import type { Job, Worker } from '../core/jobs.ts';
import type { Robot } from '../core/robot.ts';
import type { Update } from '../core/tick.ts';
import type { Contest } from './contest.ts';

/** Time to take the finger away. */
const START_DELAY_MS = 1000;

/** A press starts a contest, stops the one in progress, or clears an alarm. */
export function obeyButton(robot: Robot, contest: Contest, button: Button): Update {
  let cancelStart = (): void => {};
  robot.shutdown.register(() => cancelStart());
  return () => {
    if (!button.wasPressed()) return;
    cancelStart();
    if (robot.shutdown.alarm()) robot.resume();
    else if (contest.isBusy()) robot.shutdown.trip(ALARM_STOPPED, 'stopped');
    else cancelStart = robot.clock.after(START_DELAY_MS, contest.run);
  };
}

/** Lit during a contest; blinks on an alarm. */
export function showOnLed(robot: Robot, contest: Contest, led: Led): Update {
  let shown: boolean | 'alarm' = false;
  return () => {
    const state = robot.shutdown.alarm() ? 'alarm' : contest.isBusy();
    if (state === shown) return;
    shown = state;
    if (state === 'alarm') led.blink(250);
    else led.set(state);
  };
}

/** The cell that it is making for, as two digits of x and two of y, or "E" and the alarm's number. */
export function showOnDisplay(robot: Robot, contest: Contest, display: Display, worker: Worker): Update {
  const flush: Job = () => (display.flush() ? undefined : flush);
  let shown: number | undefined;
  return () => {
    const alarm = robot.shutdown.alarm();
    const state = alarm ? -alarm.code : contest.x() * 100 + contest.y();
    if (state === shown) return;
    shown = state;
    display.show(alarm ? 'E' + alarm.code : ('' + state).padStart(4, '0'));
    worker.start(flush);
  };
}
