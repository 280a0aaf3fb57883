// ADC1 of an STM32F401 or F411. The registers are those of ST's stm32f401xc.h.
import type { i32 } from '../../../firmware/math/integers.ts';
import { peek32, poke32, waitFor } from '../registers.ts';

const ADC1 = 0x40012000;
const SR = ADC1;
const CR2 = ADC1 + 0x08;
const SMPR2 = ADC1 + 0x10;
const JSQR = ADC1 + 0x38;
const JDR1 = ADC1 + 0x3c;
const SR_JEOC = 1 << 2;
const CR2_JSWSTART = 1 << 22;
const CR2_SWSTART = 1 << 30;
/** An injected sequence of one conversion takes its channel from the fourth place. */
const JSQ4_SHIFT = 15;
/** 2.7 µs at the 10.5 MHz that Espruino gives the ADC, which suits a source of up to 50 kΩ. */
const SAMPLE_28_CYCLES = 2;

/** An injected conversion goes ahead of one that `analogRead` has under way, which the ADC then does again. */
export function convertOnStm32(channel: i32): i32 {
  poke32(SMPR2, (peek32(SMPR2) & ~(7 << (3 * channel))) | (SAMPLE_28_CYCLES << (3 * channel)));
  poke32(JSQR, channel << JSQ4_SHIFT);
  // A flag is cleared by a 0, and left alone by a 1.
  poke32(SR, ~SR_JEOC & 0x3f);
  poke32(CR2, (peek32(CR2) & ~CR2_SWSTART) | CR2_JSWSTART);
  // Espruino has the results aligned to the left, and an injected one lies below a sign bit.
  return waitFor(SR, SR_JEOC) ? (peek32(JDR1) >> 3) & 0xfff : -1;
}
