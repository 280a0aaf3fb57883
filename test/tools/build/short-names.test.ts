import { expect, test } from 'vitest';
import { shortenVariables } from '../../../tools/build/short-names.ts';
import { afterPass, printedBy } from '../../support/passes.ts';

const shortened = (body) => afterPass(`!function(){${body}}()`, ({ node }) => shortenVariables(node));

test.each([
  ['an outer variable used deep within', 'var k=2;function f(p){return q=>k*p+q+q+q}print(f(3)(5))'],
  ['a name that is hidden', 'var k=2;function f(k){return k*k}print(f(3)+k)'],
  ['a function that names itself', 'print(function g(n){return n?n+g(n-1):0}(3))'],
  ['a caught error', 'var k=2;try{throw 3}catch(error){print(error*k)}'],
  [
    'a class, and a shorthand field',
    'var k=2;class Box{open(n){return{k,n}}}print(JSON.stringify(new Box().open(1)))',
  ],
])('short names leave the result as it was with %s', (_name, body) =>
  expect(printedBy(shortened(body))).toBe(printedBy(body)),
);

test('of more variables than there are letters, the last declared gets one if it is used most', () => {
  const names = Array.from({ length: 60 }, (_, i) => `v${i}`);
  expect(shortened(`var ${names};print(v59,b)`)).toContain('print(a,b)');
  expect(shortened(`var ${names};print(v59,a)`)).toContain('print(b,a)');
});
