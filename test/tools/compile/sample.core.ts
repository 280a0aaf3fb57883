// A method for each construct that a core may use.
import { arrayOf, divide, narrow, scale, wide, type i32 } from '../../../firmware/math/integers.ts';
import { root } from '../../../firmware/math/root.ts';

const SPOKES = 3;
const OFFSET = -2 * SPOKES;
const PRIMES = [2, 3, 5, -7];

class Wheel {
  steps = 0;
  isReversed = false;
  recent = new Int16Array(SPOKES);

  turn(steps: i32): void {
    this.steps += this.isReversed ? -steps : steps;
    this.recent[this.steps & 1] = steps;
  }

  isAhead(): boolean {
    return this.steps > 0;
  }
}

class Tally {
  count = 0;
  bytes!: Uint8Array;
  words!: Int32Array;

  next(): i32 {
    return ++this.count;
  }

  at(index: i32): i32 {
    return this.bytes[index] + index;
  }

  /** @inline */
  countLit(sample: Sample, wheel: Wheel): i32 {
    return (this.count += sample.isOn ? wheel.steps & 7 : 1);
  }
}

function difference(a: i32, b: i32): i32 {
  return a - b;
}

function swapped(a: i32, b: i32): i32 {
  return difference(b, a);
}

function either(isFirst: boolean, a: i32, b: i32): i32 {
  return isFirst ? a : b;
}

function total(values: Int32Array, count: i32): i32 {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += values[i];
  return sum;
}

export class Sample {
  tally = new Tally();
  wheels = arrayOf(2, Wheel);
  halves = new Uint16Array(3);
  bytes = new Uint8Array(5);
  entries = new Int32Array(4);
  isOn = false;

  arithmetic(a: i32, b: i32): i32 {
    return (a * b - OFFSET + (a >> 3) - (b << 2)) ^ (~a & 1000) ^ Math.max(Math.abs(a), Math.min(b, 7));
  }

  quotients(a: i32, b: i32): i32 {
    return divide(a, b | 1) + ((a / 8) | 0) + (a % (b | 1)) + (a % 4);
  }

  wideProducts(a: i32, b: i32): i32 {
    return scale(a * 1000, b * 1000, 1999999999) + narrow((wide(a) * (1 << 30)) / (1 << 20));
  }

  flags(isOn: boolean, b: i32): boolean {
    const wasOn = this.isOn;
    this.isOn = isOn && b > 0;
    return wasOn === this.isOn || !b;
  }

  objects(a: i32, b: i32): i32 {
    const wheel = this.wheels[a & 1];
    wheel.isReversed = b < 0;
    wheel.turn(a * 9);
    let ahead = 0;
    for (const each of this.wheels) if (each.isAhead()) ahead += each.recent[0];
    return ahead + this.wheels.length;
  }

  smallElements(a: i32, b: i32): i32 {
    this.bytes[a & 3] = b;
    this.bytes[4] += a;
    this.halves[b & 1] |= a;
    this.halves[2]--;
    return this.bytes[a & 3] - this.bytes[4] * this.halves[b & 1];
  }

  arraysOfAnyLength(a: i32, b: i32): i32 {
    const words = this.tally.words;
    words[a & 3] = b;
    this.tally.bytes[b & 7] ^= a;
    this.entries[b & 3] = this.tally.at(a & 7);
    return total(words, 4) + total(this.entries, this.entries.length);
  }

  fills(a: i32, b: i32): i32 {
    this.tally.bytes.fill(a, b & 3, 5);
    this.halves.fill(b, 1, 2);
    return this.tally.bytes[a & 7] + this.halves[1];
  }

  roots(a: i32, b: i32): i32 {
    return root(Math.abs(a * b) * 21);
  }

  objectsAsArguments(a: i32): i32 {
    return this.tally.countLit(this, this.wheels[a & 1]);
  }

  tables(a: i32): i32 {
    return PRIMES[a & 3];
  }

  branches(a: i32, b: i32): i32 {
    let count = 0;
    do {
      if (++count === (b & 7)) break;
      if (count & 1) continue;
      a >>= 1;
    } while (a > 0);
    switch (a & 3) {
      case 0:
        return count;
      case 1:
        count *= 2;
        break;
      default:
        count = -count;
    }
    return count;
  }

  argumentsInOrder(a: i32, b: i32): i32 {
    return swapped(this.tally.next(), this.tally.next() * a) + either(b > 0, a, this.tally.next());
  }
}
