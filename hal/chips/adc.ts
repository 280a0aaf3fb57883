import type { i32 } from '../../firmware/math/integers.ts';
import { convertOnNrf52 } from './nrf52/adc.ts';
import { addressOf } from './registers.ts';
import { convertOnRp2040 } from './rp2040/adc.ts';
import { convertOnStm32 } from './stm32/adc.ts';

export const STM32_ADC = 0;
export const NRF52_ADC = 1;
export const RP2040_ADC = 2;

/** A chip's ADC, for compiled code. One `analogRead` of each pin must have set it up. */
export class Converter {
  /** First, so that its address is the object's. */
  dmaBuffer: i32 = 0;
  kind: i32 = 0;

  /** Twelve bits, or -1 if the ADC is taken or does not answer. */
  read(channel: i32): i32 {
    if (this.kind === STM32_ADC) return convertOnStm32(channel);
    return this.kind === NRF52_ADC ? convertOnNrf52(channel, addressOf(this)) : convertOnRp2040(channel);
  }
}
