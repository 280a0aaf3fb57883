import { describe, expect, test } from 'vitest';
import { espruinoDialect } from '../../../tools/build/dialect.ts';
import { tidy } from '../../../tools/build/tidy.ts';
import { interpreter, runBare } from '../../support/interpreter.ts';
import { afterPlugins, printedBy } from '../../support/passes.ts';

const finished = (body) => afterPlugins(`!function(){${body}}()`, espruinoDialect, tidy(false));

describe.skipIf(!interpreter)('on the interpreter', () => {
  test('decimals in their short forms are the very doubles that Node reads', () => {
    const values = Array.from({ length: 1500 }, (_, i) => Number(`${i * 7 + 1}e-${1 + (i % 5)}`));
    const code = finished(`print(new Uint32Array(new Float64Array([${values}]).buffer).join())`);
    expect(runBare(code)).toBe(printedBy(code));
    expect(printedBy(code)).toBe(new Uint32Array(Float64Array.from(values).buffer).join());
  });

  test.each([
    ['a declared function', 'function set(){k=1}set();var k;print(typeof global.k)'],
    ['a function that another calls', 'function set(){k=1}function go(){set()}go();var k;print(typeof global.k)'],
    [
      'a closure that outlives a return',
      'function f(){var g=()=>{k=1};if(g)return g;var k}f()();print(typeof global.k)',
    ],
  ])('a variable that %s sets early does not become a global', (_name, body) =>
    expect(runBare(finished(body))).toBe('undefined'),
  );
});

test('a variable is declared once where nothing can reach it early', () =>
  expect(finished('function get(){return k}print(1);var k=2;print(get())').match(/\bk\b/g)).toHaveLength(2));

test("the boot's functions become arrows, but for a constructor and one that uses `this`", () => {
  const code = finished(
    'function a(){return 1}function B(){}function c(){return this.x}new B;print(a()+c.call({x:2}))',
  );
  expect([printedBy(code), code.match(/function \w/g)]).toEqual(['3', ['function B', 'function c']]);
});

test('a long branch gets braces, and a short one does not', () =>
  expect(finished('a&&f(),b&&(s[1]=s[2]+a,s[3]=f(a*b))')).toContain('a&&f();if(b){'));
