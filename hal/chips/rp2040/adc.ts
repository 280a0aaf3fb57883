// The ADC of an RP2040. The registers are those of the Pico SDK's hardware/regs/adc.h.
import type { i32 } from '../../../firmware/math/integers.ts';
import { peek32, poke32, waitFor } from '../registers.ts';

const CS = 0x4004c000;
const RESULT = CS + 4;
const CS_EN = 1;
const CS_START_ONCE = 1 << 2;
const CS_READY = 1 << 8;
const AINSEL_SHIFT = 12;
const CS_AINSEL = 7 << AINSEL_SHIFT;
const CS_TS_EN = 1 << 1;

function convertWith(control: i32): i32 {
  if (!waitFor(CS, CS_READY)) return -1;
  poke32(CS, control | CS_START_ONCE);
  return waitFor(CS, CS_READY) ? peek32(RESULT) & 0xfff : -1;
}

/** `analogRead` may be between choosing its input and taking its result, so its input is chosen and converted again. */
export function convertOnRp2040(channel: i32): i32 {
  const control = peek32(CS) & (CS_EN | CS_TS_EN | CS_AINSEL);
  const level = convertWith((control & ~CS_AINSEL) | (channel << AINSEL_SHIFT));
  convertWith(control);
  return level;
}
