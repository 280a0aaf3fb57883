// Pins for compiled code. The interpreter sets each pin's mode, and the build fills in its registers.
import type { i32 } from '../../firmware/math/integers.ts';
import { peek32, poke32 } from './registers.ts';

/** Every chip can set or clear one pin in one write, which cannot disturb what the interpreter does to its neighbours. */
export class OutputPin {
  /** 0 for a pin that the rig does not have. */
  setRegister: i32 = 0;
  setBit: i32 = 0;
  clearRegister: i32 = 0;
  clearBit: i32 = 0;

  write(isHigh: boolean): void {
    if (!this.setRegister) return;
    if (isHigh) poke32(this.setRegister, this.setBit);
    else poke32(this.clearRegister, this.clearBit);
  }
}

export class InputPin {
  /** 0 for a pin that the rig does not have, which is never active. */
  register: i32 = 0;
  bit: i32 = 0;
  isActiveHigh = false;

  isActive(): boolean {
    return this.register !== 0 && ((peek32(this.register) & this.bit) !== 0) === this.isActiveHigh;
  }
}
