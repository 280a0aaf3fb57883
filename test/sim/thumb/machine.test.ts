import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadThumb } from '../../../sim/thumb/machine.ts';
import { emulated } from '../../support/thumb.ts';

const bytesOf = (...ops) => Buffer.from(Uint16Array.from(ops.flat(3)).buffer).toString('latin1');
const RETURN = 0x4770;

const below = (count) => fc.noBias(fc.nat(count - 1));
const made = (make, ...counts) => fc.tuple(...counts.map(below)).map((fields) => make(...fields));

/** Any one instruction that leaves r7, which holds the array's address, alone. */
const instruction = fc.oneof(
  made((kind, count, m, d) => (kind << 11) | (count << 6) | (m << 3) | d, 3, 32, 7, 7),
  made((kind, third, m, d) => 0x1800 | (kind << 9) | (third << 6) | (m << 3) | d, 4, 7, 7, 7),
  made((kind, d, byte) => 0x2000 | (kind << 11) | (d << 8) | byte, 4, 7, 256),
  // All but the shifts by a register, which have a test of their own.
  made((kind, m, d) => 0x4000 | ([0, 1, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15][kind] << 6) | (m << 3) | d, 12, 7, 7),
  made((kind, m, d) => [0xb200, 0xb240, 0xb280, 0xb2c0, 0xba00, 0xba40, 0xbac0][kind] | (m << 3) | d, 7, 7, 7),
  made(
    (kind, low) => [0x4460 | low, 0x4560 | low, 0x4660 | low, 0x4484 | (low << 3), 0x4684 | (low << 3)][kind],
    5,
    7,
  ),
  made((kind, offset, d) => 0x6038 + (kind << 11) + (offset << 6) + d, 6, 16, 7),
);

const step = fc.oneof(
  instruction,
  fc.tuple(
    made((condition) => 0xd000 | (condition << 8), 14),
    instruction,
  ),
  made((kind, words, d) => [0x2600 | (4 * words), 0x51b8 | (kind << 9) | d], 8, 16, 7),
  made((pushed, popped) => [0xb400 | (3 << pushed), 0xbc00 | (3 << popped)], 6, 6),
);

/** push {r4-r7, lr}; movs r7, r0; ldm r0, {r0-r6}; mov ip, r0; cmp r0, r1; …; stm r7!, {r0-r6}; pop {r4-r7, pc} */
const program = (steps) => bytesOf(0xb5f0, 0x0007, 0xc87f, 0x4684, 0x4288, steps, 0xc77f, 0xbdf0);

const word = fc.oneof(fc.integer(), fc.constantFrom(0, 1, -1, 0x7fffffff, -0x80000000));

test('any run of instructions leaves what it does under rp2040js', () => {
  const pieces = fc.sample(fc.array(step, { minLength: 12, maxLength: 12 }), { seed: 1, numRuns: 400 });
  const starts = fc.sample(fc.array(word, { minLength: 16, maxLength: 16 }), { seed: 1, numRuns: 4 });
  for (const steps of pieces) {
    const bytes = program(steps);
    const [ours, theirs] = [loadThumb(bytes).run, emulated(bytes)];
    for (const start of starts) {
      const [a, b] = [Int32Array.from(start), Int32Array.from(start)];
      expect(
        [ours(a, 0), ...a],
        steps
          .flat()
          .map((op) => op.toString(16))
          .join(' '),
      ).toEqual([theirs(b, 0), ...b]);
    }
  }
});

test('a shift by a register takes its low byte, and carries out the last bit shifted', () => {
  const value = 0x80000003n;
  const wide = [
    (n) => (value << n) & 0x1ffffffffn,
    (n) => (value << 1n) >> n,
    (n) => (BigInt.asIntN(32, value) << 1n) >> n,
  ];
  [2, 3, 4, 7].forEach((kind, i) => {
    // ldr r2, [r0]; cmp r2, r2; SHIFT r2, r1; str r2, [r0]; sbcs r0, r0; adds r0, #1
    const { run } = loadThumb(bytesOf(0x6802, 0x4292, 0x400a | (kind << 6), 0x6002, 0x4180, 0x3001, RETURN));
    for (const count of [0, 1, 2, 5, 31, 32, 33, 255, 256, 257]) {
      const n = BigInt(count & 255);
      const turned = ((value | (value << 32n)) >> (n % 32n)) & 0xffffffffn;
      const [result, carry] =
        i === 3
          ? [turned, turned >> 31n]
          : i
            ? [wide[i](n) >> 1n, wide[i](n) & 1n]
            : [wide[0](n), wide[0](n) >> 32n];
      const memory = Int32Array.of(Number(value));
      expect([run(memory, count), memory[0]], `${kind} by ${count}`).toEqual([
        n ? Number(carry) : 1,
        Number(BigInt.asIntN(32, result)),
      ]);
    }
  });
});

test.each([
  ['a write past the array', [0x6101, RETURN], 'wrote at byte 16 of an array of 16'],
  ['a read before it', [0x3801, 0x7800, RETURN], 'read at byte -1 of an array of 16'],
  ['a word that is not aligned', [0x3002, 0x6800, RETURN], 'not aligned'],
  ['a deep stack', [0xb0c0, 0xb401, RETURN], 'outside its 256 bytes of stack'],
  ['a write to its own code', [0xa000, 0x6001, RETURN, RETURN], 'wrote at byte'],
  ['an endless loop', [0xe7fe], 'endless loop'],
  ['a lost register', [0x2400, RETURN], "did not restore its caller's registers"],
  ['a wild jump', [0x4708], 'jumped to where no call returns'],
  ['a system call', [0xdf00], 'no instruction that it may use at byte 0'],
])('%s is a fault', (_, ops, cause) => {
  expect(() => loadThumb(bytesOf(ops)).run(new Int32Array(4), 1)).toThrow(cause);
});

test.each([
  ['writes past its array', [0x6101, RETURN], 'wrote outside'],
  ['loses a register', [0x2400, RETURN], 'did not restore'],
])('the check under rp2040js sees a kernel that %s', (_, ops, cause) => {
  expect(() => emulated(bytesOf(ops))(new Int32Array(4), 1)).toThrow(cause);
});

test('a loop costs its instructions, and a refill of the pipeline for each branch taken', () => {
  // subs r1, #1; bne back
  const kernel = loadThumb(bytesOf(0x3901, 0xd1fd, RETURN));
  kernel.run(new Int32Array(4), 10);
  expect(kernel.cycles).toBe(10 * 2 + 9 * 3 + 4);
});
