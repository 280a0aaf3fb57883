import type { Adc, DigitalIn, DigitalOut, Pull, Pwm } from '../ports/pins.ts';
import { onReload } from './boot.ts';

// Espruino's globals are declared in the files that use them, so no other layer can name them.
declare function Pin(name: string): object;
declare function pinMode(pin: object, mode: string): void;
declare function digitalWrite(pin: object, high: boolean): void;
declare function digitalRead(pin: object): number;
declare function analogRead(pin: object): number;
declare function analogWrite(pin: object, duty: number, options: { freq: number }): void;

/** A bound native function costs no interpreted call. */
export function openOutput(name: string): DigitalOut {
  return { write: digitalWrite.bind(undefined, Pin(name)) };
}

export function openInput(name: string, pull: Pull): DigitalIn {
  const pin = Pin(name);
  pinMode(pin, pull === 'none' ? 'input' : 'input_pull' + pull);
  return { read: () => !!digitalRead(pin) };
}

export function openAdc(name: string): Adc {
  return { read: analogRead.bind(undefined, Pin(name)) };
}

/**
 * A duty of 0 lets the last pulse run to its end; `digitalWrite` would cut it short and jerk a servo. The timers of an
 * RP2040 and an ESP32 run on through `reset()`, so the pulses are ended before it.
 */
export function openPwm(name: string, hz: number): Pwm {
  const write = analogWrite.bind(undefined, Pin(name));
  const options = { freq: hz };
  const pulse = (widthUs: number): void => write((widthUs * hz) / 1e6, options);
  onReload(() => pulse(0));
  return { pulse };
}

/**
 * Until a pin's mode is set by hand, each `analogWrite` takes it from its timer for a microsecond, which cuts a pulse in
 * two. On an STM32 the same call would keep the pin from its timer for good.
 */
export function openRp2040Pwm(name: string, hz: number): Pwm {
  pinMode(Pin(name), 'output');
  return openPwm(name, hz);
}
