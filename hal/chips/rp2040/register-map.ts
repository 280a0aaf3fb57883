// From the Pico SDK's hardware/regs/sio.h and timer.h.
import { RP2040_ADC } from '../adc.ts';
import { numberOf, type RegisterMap } from '../register-map.ts';

const GPIO_IN = 0xd0000004;
const GPIO_OUT_SET = 0xd0000014;
const GPIO_OUT_CLR = 0xd0000018;
const TIMERAWL = 0x40054028;

const bitOf = (pin: string): number => 1 << numberOf(pin);

export const rp2040: RegisterMap = {
  output: (pin) => ({
    setRegister: GPIO_OUT_SET,
    setBit: bitOf(pin),
    clearRegister: GPIO_OUT_CLR,
    clearBit: bitOf(pin),
  }),
  input: (pin) => ({ register: GPIO_IN, bit: bitOf(pin) }),
  stopwatch: () => ({ register: TIMERAWL, captureRegister: 0, direction: 1, countsPerUs: 1 }),
  adcKind: RP2040_ADC,
  adcChannel: (pin) => numberOf(pin) - 26,
};
