// The ports of the board that a program runs on, `clawmouse/hal/espruino`. A mock board has the same.
import type { Clock } from '../ports/clock.ts';
import type { DigitalIn, Pull, Pwm } from '../ports/pins.ts';
import { familyOfChip } from './boot.ts';
import { openClock as openScheduler } from './clock.ts';
import { openInput as openPulled, openPwm as openPulsed, openRp2040Pwm } from './pins.ts';

export { openI2c } from './i2c.ts';
export { openAdc, openOutput } from './pins.ts';

export const openClock: () => Clock = openScheduler;

export function openInput(pin: string, pull: Pull = 'none'): DigitalIn {
  return openPulled(pin, pull);
}

export function openPwm(pin: string, hz = 50): Pwm {
  return (familyOfChip() === 'rp2040' ? openRp2040Pwm : openPulsed)(pin, hz);
}
