import { divide, type i32 } from '../../firmware/math/integers.ts';
import { peek32, poke32 } from './registers.ts';

/** The shortest of the chips' counters has 24 bits, and so goes round in 0.17 s at 96 MHz. */
const COUNT_MASK = 0xffffff;

/** Measures microseconds by a hardware counter that runs free, whatever is done to Espruino's own time. */
export class Stopwatch {
  register: i32 = 0;
  /** A register that must be written before each reading, if the chip has one. */
  captureRegister: i32 = 0;
  /** 1 if the counter counts up, and -1 if down. */
  direction: i32 = 0;
  countsPerUs: i32 = 0;
  private lapCount: i32 = 0;

  /** The time since the last lap. The part of a microsecond that is left over goes to the next. */
  lapUs(): i32 {
    const us = this.readUs();
    this.lapCount = (this.lapCount + us * this.countsPerUs) & COUNT_MASK;
    return us;
  }

  /** The same, without beginning a lap. */
  readUs(): i32 {
    const counts = (this.count() - this.lapCount) & COUNT_MASK;
    return this.countsPerUs === 1 ? counts : divide(counts, this.countsPerUs);
  }

  /** Takes at least this long. */
  wait(us: i32): void {
    const start = this.count();
    const counts = us * this.countsPerUs;
    while (((this.count() - start) & COUNT_MASK) <= counts);
  }

  private count(): i32 {
    if (this.captureRegister) poke32(this.captureRegister, 1);
    return (peek32(this.register) & COUNT_MASK) * this.direction;
  }
}
