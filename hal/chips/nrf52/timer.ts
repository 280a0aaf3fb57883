// TIMER3, from Nordic's nrf52.h. The radio has TIMER0, and Espruino TIMER1 and TIMER2.
declare function poke32(address: number, value: number): void;

const TIMER3 = 0x4001a000;
const TASKS_START = TIMER3;
const BITMODE = TIMER3 + 0x508;
const PRESCALER = TIMER3 + 0x510;
export const TIMER3_CAPTURE0 = TIMER3 + 0x040;
export const TIMER3_CC0 = TIMER3 + 0x540;
const BITMODE_32 = 3;
/** 16 MHz over 2 to this power. */
const ONE_MHZ = 4;

/** An nRF52 has no fast counter that runs while it sleeps, so a stopwatch needs this first. */
export function startMicrosecondCounter(): void {
  poke32(BITMODE, BITMODE_32);
  poke32(PRESCALER, ONE_MHZ);
  poke32(TASKS_START, 1);
}
