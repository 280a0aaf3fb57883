import { arrayOf, type i32 } from '../../../firmware/math/integers.ts';
import { OutputPin } from '../../chips/pins.ts';
import { coilsAt } from './coil-sequence.ts';

const COILS = 4;

/** A four-wire motor on a ULN2003 board, for compiled code. */
export class CoilPins {
  /** 0 for a motor of another kind. */
  halfStepsAStep: i32 = 0;
  readonly pins = arrayOf(COILS, OutputPin);

  /** It powers the coils too. Such a motor is far too slow to pass over a step between two interrupts. */
  turnTo(position: i32): void {
    const pattern = coilsAt(position * this.halfStepsAStep);
    for (let coil = 0; coil < COILS; coil++) this.pins[coil].write(((pattern >> coil) & 1) !== 0);
  }
}
