/** Where compiled code finds a family's pins and its counter. The build writes these into a core's memory. */
export interface RegisterMap {
  output(pin: string): { setRegister: number; setBit: number; clearRegister: number; clearBit: number };
  input(pin: string): { register: number; bit: number };
  stopwatch(clockHz: number): { register: number; captureRegister: number; direction: number; countsPerUs: number };
  adcKind: number;
  adcChannel(pin: string): number;
}

/** The 5 of "B5". */
export const numberOf = (pin: string): number => Number(pin.slice(1));
