import type { Adc, DigitalIn, DigitalOut, Pull, Pwm } from '../ports/pins.ts';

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

/** A duty of 0 lets the last pulse run to its end; `digitalWrite` would cut it short and jerk a servo. */
export function openPwm(name: string, hz: number): Pwm {
  const write = analogWrite.bind(undefined, Pin(name));
  const options = { freq: hz };
  return { pulse: (widthUs) => write((widthUs * hz) / 1e6, options) };
}
