import type { PulseTrain } from '../../ports/pins.ts';

declare function Pin(name: string): object;
declare function getTime(): number;
declare function analogWrite(pin: object, duty: number, options: { freq: number }): void;

/** Espruino moves a pin that asks for exactly this to a timer that is shared. */
const SHARED_HZ = 5000;
/** Just above 0, so that rounding does not lose an edge that falls on the very microsecond. */
const JUST_BEGUN = 1e-9;

/** 1,024 counts of 80 MHz, or of 1 MHz where the divider would overflow. The divider is in 256ths. */
function realHz(hz: number): number {
  const clockHz = hz < 77 ? 25e4 : 2e7;
  return clockHz / ((clockHz / hz) | 0);
}

/**
 * An ESP32 runs no compiled code, and each `analogWrite` turns off the input that its pulse counter would need. So here
 * alone the edges are worked out from the time, which is possible because each write restarts the timer.
 */
export function openPulseTrain(name: string): PulseTrain {
  const write = analogWrite.bind(undefined, Pin(name));
  const options = { freq: 100 };
  let pulses = 0;
  let hz = 0;
  let sinceS = 0;
  write(0, options);

  return {
    setRate(wantedHz) {
      if (wantedHz) options.freq = wantedHz >> 0 === SHARED_HZ ? SHARED_HZ + 1 : Math.max(1, wantedHz | 0);
      write(wantedHz && 0.5, options);
      const nowS = getTime();
      const turns = JUST_BEGUN + (nowS - sinceS) * hz;
      // A restart makes an edge unless the pin is high already.
      pulses += (turns | 0) + +(wantedHz > 0 && (!hz || turns % 1 >= 0.5));
      hz = wantedHz && realHz(options.freq);
      sinceS = nowS;
    },
    count: () => pulses + ((JUST_BEGUN + (getTime() - sinceS) * hz) | 0),
  };
}
