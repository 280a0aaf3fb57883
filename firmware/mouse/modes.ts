import type { Outcome } from '../../hal/ports/outcome.ts';
import type { Button } from '../../hal/drivers/switches.ts';
import { ALARM_STOPPED } from '../core/alarms.ts';
import type { Robot } from '../core/robot.ts';
import type { Update } from '../core/tick.ts';
import type { Mouse } from './mouse.ts';
import { readEye, type Eyes } from './walls.ts';

export interface Mode {
  /** For the display. */
  name: string;
  start(): Outcome;
}

/** A press picks the next mode, stops a run, or clears an alarm. A hand before the sensors starts the mode. */
export interface Selector {
  /** From 1, or 0 when none is picked. */
  picked: number;
  /** Its name, or how its start went. */
  word: string;
  sawHand: boolean;
  update: Update;
}

/** A hand must stay this long, so that one false reading starts nothing. */
const HAND_US = 150000;
/** Time to take the hand away. */
const CLEAR_US = 700000;
/** A hand is nearer than this share of what the sensor saw when the mode was picked. */
const NEARER = 0.6;
const HAND_MM = 120;

export function createSelector(robot: Robot, mouse: Mouse, eyes: Eyes, button: Button, modes: Mode[]): Selector {
  let usualMm: number[];
  let heldUs = 0;

  function pick(mode: number): void {
    selector.picked = mode;
    selector.word = mode ? modes[mode - 1].name : '';
    selector.sawHand = false;
    usualMm = eyes.map(() => 0);
    heldUs = 0;
  }

  /** The finger on the button may be in a beam, so what is usual is the furthest that each sensor has seen since. */
  const seesHand = (eye: Eyes[0], i: number): boolean =>
    readEye(eye) < Math.min(HAND_MM, NEARER * (usualMm[i] = Math.max(usualMm[i], eye.mm)));

  function awaitHand(elapsedUs: number): void {
    heldUs = eyes.some(seesHand) === selector.sawHand ? 0 : heldUs + elapsedUs;
    if (heldUs < (selector.sawHand ? CLEAR_US : HAND_US)) return;
    heldUs = 0;
    if ((selector.sawHand = !selector.sawHand)) return;
    const mode = modes[selector.picked - 1];
    pick(0);
    // Whoever starts it by hand has just put it down.
    mouse.reset();
    if (!mode.start().ok) selector.word = 'no';
  }

  const selector: Selector = {
    picked: 0,
    word: '',
    sawHand: false,
    update(elapsedUs) {
      const isTaken = mouse.isBusy() || robot.shutdown.alarm();
      if (isTaken && selector.word) pick(0);
      if (!button.wasPressed()) return void (selector.picked && awaitHand(elapsedUs));
      if (robot.shutdown.alarm()) robot.resume();
      else if (isTaken) robot.shutdown.trip(ALARM_STOPPED, 'stopped');
      else pick((selector.picked + 1) % (modes.length + 1));
    },
  };
  return selector;
}
