import { expect } from 'vitest';
import { loadTranslated } from '../../sim/cores/runner.ts';
import { loadWasm } from '../../sim/cores/wasm.ts';
import { emulated } from './thumb.ts';

const NO_REGISTERS = { peek32: () => 0, poke32() {} };

const inPlace =
  (runner) =>
  (words, method, a = 0, b = 0) => {
    const placed = runner.place(words);
    const result = runner.run(placed, method, a, b);
    words.set(placed);
    return result;
  };

/** The ways to run a core's compiled forms, each as `(words, method, a, b)`. */
export const FORMS = {
  rp2040js: emulated,
  translated: (thumb) => inPlace(loadTranslated(thumb, NO_REGISTERS)),
  wasm: (thumb) => inPlace(loadWasm(thumb, NO_REGISTERS)),
};

/** Code that makes each call in a core's JavaScript and in other forms, which must all return and leave the same. */
export function inStep(interpret, others) {
  const open = (words) => {
    const core = interpret(words);
    return (method, a, b) => {
      const copies = others.map(() => words.slice());
      const wanted = core(method, a, b);
      copies.forEach((copy, i) => {
        const got = others[i](copy, method, a, b);
        const isSame = got === wanted && Buffer.from(copy.buffer).equals(new Uint8Array(words.buffer));
        if (!isSame) expect([got, copy], `method ${method}`).toEqual([wanted, words]);
      });
      return wanted;
    };
  };
  return { open, close() {} };
}
