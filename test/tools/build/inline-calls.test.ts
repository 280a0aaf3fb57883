import { expect, test } from 'vitest';
import { inlineCalls } from '../../../tools/build/inline-calls.ts';
import { nameApart } from '../../../tools/build/name-apart.ts';
import { wrapperOf } from '../../../tools/build/syntax.ts';
import { afterPass, printedBy } from '../../support/passes.ts';

test.each([
  ['an expression', 'return 1+(v=>v*v)(n++)+n', 0],
  ['a result', 'return function(a,b){if(a>1)return b;print(a)}(n,n+1)', 0],
  ['one branch of a result', 'return n>1?function(){print(7)}():n', 0],
  ['a declaration', 'var a=1,b=function(n){var a=n*2;return a+1}(n+a),c=b+a;return c', 0],
  ['a statement', 'n>1&&function(a){print(a);n=0}(n);return n', 0],
  ['a closure over a variable that changes', 'var g=function(a){return function(){return a}}(n);n++;return g()', 1],
  ['a function within it', 'if(n>1)return function(){return g();function g(){return n}}();return 0', 1],
  ['an early return, which must not end the caller', '(function(){if(n>1)return;print(0)})();return 5', 1],
  ['a loop, which needs fresh variables', 'for(var i=0;i<2;i++)(function(){var s;print(s);s=1})()', 1],
  ['recursion', 'return function g(k){return k?g(k-1)+2:0}(n)', 1],
])('inlining a call leaves the result as it was in %s', (_name, body, functionsLeft) => {
  const source = `!function(){function f(n){${body}}print([f(1),f(2)].join())}()`;
  const code = afterPass(source, (program) => inlineCalls(wrapperOf(program).node, nameApart(wrapperOf(program))));
  expect([printedBy(code), code.match(/function|=>/g).length - 2]).toEqual([printedBy(source), functionsLeft]);
});
