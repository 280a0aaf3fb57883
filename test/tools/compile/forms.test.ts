import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FlatCore } from '../../../tools/compile/core.ts';
import { constantName } from '../../../tools/compile/names.ts';
import { compile, gccVersion } from '../../../tools/compile/toolchain.ts';
import { inPackage } from '../../../tools/paths.ts';
import { FORMS, inStep } from '../../support/cores.ts';
import { scratchFolder } from '../../support/scratch.ts';
import { seeded } from '../../support/seeded.ts';
import { Sample } from './sample.core.ts';

const flat = new FlatCore(inPackage('test/tools/compile/sample.core.ts'));
const at = Object.fromEntries([...flat.layoutModule().matchAll(/(\w+) = (\d+)/g)].map(([, name, n]) => [name, +n]));
const interpret = new Function('$words', flat.javaScript());
const METHODS = Object.getOwnPropertyNames(Sample.prototype).slice(1);
const number = fc.integer({ min: -9999, max: 9999 });
const calls = fc.array(fc.tuple(fc.constantFrom(...METHODS), number, number), { minLength: 40 });

function expectAsItsSource(code) {
  const holds = (list) => {
    const source = new Sample();
    Object.assign(source.tally, { bytes: new Uint8Array(8), words: new Int32Array(4) });
    const words = new Int32Array(at.WORDS + 6);
    words[at.TALLY_BYTES] = 4 * (at.WORDS - at.TALLY);
    words[at.TALLY_WORDS] = words[at.TALLY_BYTES] + 8;
    const core = code.open(words);
    for (const [name, a, b] of list) {
      const first = name === 'flags' ? !!(a & 1) : a;
      expect(core(at[constantName(name)], +first, b), name).toBe(source[name](first, b) | 0);
    }
  };
  fc.assert(fc.property(calls, holds), seeded(30));
}

test("a core's JavaScript answers as its source does", () => expectAsItsSource({ open: interpret }));

test('so does its Thumb code, which leaves the same memory', ({ skip }) => {
  skip(!gccVersion(), 'needs arm-none-eabi-gcc');
  const thumb = compile(flat.assemblyScript(), false).thumb.toString('latin1');
  expectAsItsSource(inStep(interpret, [FORMS.rp2040js(thumb)]));
});

test.each([
  ['half(a: number) { return a / 2; }', 'write (a / b) | 0'],
  ['tenth(a: number) { return a * 0.1; }', '0.1 is not a whole number'],
  ['sine(a: number) { return Math.sin(a); }', 'a core cannot call Math.sin'],
  ['list(a: number) { return [a][0]; }', 'a core has only numbers'],
  ['count = 1; next() { return this.count++; }', 'a field starts as 0'],
  ['sum(a: number, b: number, c: number) { return a + b + c; }', 'a public method of a core takes at most 2'],
])('the build refuses %s, and names the line', (member, why) => {
  const file = join(scratchFolder(), 'bad.core.ts');
  writeFileSync(file, `export class Bad {\n${member}\n}`);
  expect(() => new FlatCore(file).assemblyScript()).toThrow(`bad.core.ts:2: ${why}`);
});
