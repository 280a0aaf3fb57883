// From Nordic's nrf52.h and nrf52840.h.
import { NRF52_ADC } from '../adc.ts';
import { numberOf, type RegisterMap } from '../register-map.ts';
import { TIMER3_CAPTURE0, TIMER3_CC0 } from './timer.ts';

const OUTSET = 0x508;
const OUTCLR = 0x50c;
const IN = 0x510;
/** AIN0 to AIN7. */
const ANALOG_PINS = [2, 3, 4, 5, 28, 29, 30, 31];

const portOf = (pin: string): number => (numberOf(pin) < 32 ? 0x50000000 : 0x50000300);
const bitOf = (pin: string): number => 1 << (numberOf(pin) % 32);

export const nrf52: RegisterMap = {
  output: (pin) => ({
    setRegister: portOf(pin) + OUTSET,
    setBit: bitOf(pin),
    clearRegister: portOf(pin) + OUTCLR,
    clearBit: bitOf(pin),
  }),
  input: (pin) => ({ register: portOf(pin) + IN, bit: bitOf(pin) }),
  stopwatch: () => ({ register: TIMER3_CC0, captureRegister: TIMER3_CAPTURE0, direction: 1, countsPerUs: 1 }),
  adcKind: NRF52_ADC,
  adcChannel: (pin) => ANALOG_PINS.indexOf(numberOf(pin)),
};
