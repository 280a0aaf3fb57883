import type { PulseTrain } from '../ports/pins.ts';

declare function Pin(name: string): object;
declare function getTime(): number;
declare function analogWrite(pin: object, duty: number, options: { freq: number }): void;

/** What a family of chips does with the frequency that `analogWrite` is given. */
export interface TimerTraits {
  /** The frequency to ask for. */
  request(hz: number): number;
  /** The frequency that then comes out. */
  result(hz: number): number;
  restartsOnWrite: boolean;
}

/** A 15-bit counter on 16 MHz, halved up to seven times. */
export function nrf52Timer(): TimerTraits {
  return {
    request: (hz) => Math.max(4, hz),
    result(hz) {
      const cycles = (16e6 / hz) | 0;
      let shift = 0;
      while (cycles >> shift > 32767) shift++;
      return 16e6 / ((cycles >> shift) << shift);
    },
    restartsOnWrite: false,
  };
}

/** Whole hertz. Espruino moves a pin that asks for exactly 5 kHz to a shared timer. */
export function esp32Timer(): TimerTraits {
  return {
    request: (hz) => (hz >> 0 === 5000 ? 5001 : Math.max(1, hz | 0)),
    result: (hz) => hz,
    restartsOnWrite: true,
  };
}

/** Whole hertz, and the divider reaches no lower than 8. */
export function rp2040Timer(): TimerTraits {
  return { request: (hz) => Math.max(8, hz | 0), result: (hz) => hz, restartsOnWrite: false };
}

/**
 * A pulse train on any chip but an STM32. The pin keeps its timer when it stops, and claims it at `idleHz`,
 * which must differ from pin to pin: an nRF52 puts pins of one frequency on one timer for good.
 */
export function openPulseTrain(name: string, timer: TimerTraits, idleHz: number): PulseTrain {
  const pin = Pin(name);
  const options = { freq: idleHz };
  let pulses = 0;
  let running = false;
  let realHz = timer.result(idleHz);
  let phase = 0;
  analogWrite(pin, 0, options);
  let sinceS = getTime();

  function catchUp(): number {
    const nowS = getTime();
    phase += (Math.round((nowS - sinceS) * 1e6) * realHz) / 1e6;
    sinceS = nowS;
    if (running) pulses += Math.floor(phase);
    phase -= Math.floor(phase);
    return pulses;
  }

  function setRate(hz: number): void {
    if (hz) options.freq = timer.request(hz);
    analogWrite(pin, hz ? 0.5 : 0, options);
    catchUp();
    const wasHigh = running && phase < 0.5;
    running = hz > 0;
    realHz = timer.result(options.freq);
    if (timer.restartsOnWrite) phase = 0;
    if (running && !wasHigh && phase < 0.5) pulses++;
  }

  return { setRate, count: catchUp };
}
