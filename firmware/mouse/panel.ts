import type { Led } from '../../hal/drivers/led.ts';
import type { Display } from '../../hal/drivers/tm1637.ts';
import type { Job, Worker } from '../core/jobs.ts';
import type { Robot } from '../core/robot.ts';
import type { Update } from '../core/tick.ts';
import type { Memory } from './memory.ts';
import type { Selector } from './modes.ts';
import type { Mouse } from './mouse.ts';

const BEAT_US = 125000;
const BEATS_A_ROUND = 24;

/** What the display makes of each state of the mouse. */
const WORDS: Record<string, string> = {
  starting: 'Find',
  searching: 'Find',
  proving: 'tESt',
  returning: 'rEtn',
  travelling: 'to',
  sprinting: 'FASt',
  calibrating: 'CAL',
  finished: 'donE',
  calibrated: 'donE',
  arrived: 'donE',
  idle: 'rdY',
};

/** Calls `show` on each beat, with its place in a round of three seconds. */
function onBeats(show: (beat: number) => void): Update {
  let sinceUs = BEAT_US;
  let beat = 0;
  return (elapsedUs) => {
    if ((sinceUs += elapsedUs) < BEAT_US) return;
    sinceUs -= BEAT_US;
    show(beat++ % BEATS_A_ROUND);
  };
}

/** Lit while it runs or sees a hand. It flashes the number of the mode that is picked, and flickers on an alarm. */
export function showOnLed(robot: Robot, mouse: Mouse, selector: Selector | undefined, led: Led): Update {
  return onBeats((beat) => {
    if (robot.shutdown.alarm()) led.set(!(beat & 1));
    else if (selector?.picked) led.set(selector.sawHand || (beat < 4 * selector.picked && !(beat & 2)));
    else led.set(mouse.isBusy());
  });
}

/** An alarm, or the mode that is picked, or else by turns the state, the cell, and the top of the junction stack. */
export function showOnDisplay(
  robot: Robot,
  mouse: Mouse,
  memory: Memory,
  selector: Selector | undefined,
  display: Display,
  worker: Worker,
): Update {
  const flush: Job = () => (display.flush() ? undefined : flush);
  const digits = (x: number, y: number): string => ('' + (x * 100 + y)).padStart(4, '0');
  let shown = '';

  function textAt(beat: number): string {
    const alarm = robot.shutdown.alarm();
    const { junctions, junctionCount, width } = memory.work;
    const state = mouse.state();
    if (alarm) return 'E' + alarm.code;
    if (selector?.word) return selector.word;
    if (beat < 5) return WORDS[state] || 'no';
    if (beat < 15 || state !== 'searching' || !junctionCount) return digits(mouse.x(), mouse.y());
    const top = junctions[junctionCount - 1];
    return beat < 18 ? 'Jct' : digits(top % width, (top / width) | 0);
  }

  return onBeats((beat) => {
    const text = textAt(beat);
    if (text === shown) return;
    display.show((shown = text));
    worker.start(flush);
  });
}
