import { transformSync } from '@babel/core';
import { expect, test } from 'vitest';
import { liftFactories } from '../../../tools/build/lift.ts';
import { interpreter, runBare } from '../../support/interpreter.ts';

const lifted = (body) =>
  transformSync(`!function(){${body}}()`, { plugins: [liftFactories], configFile: false, compact: true }).code;

function printedBy(code) {
  const printed = [];
  new Function('print', code)((value) => printed.push(value));
  return printed.join();
}

test.each([
  ['a constant', 'var k=2;var f=function(n){return()=>n*k}(3);print(f())', '6', 1],
  [
    'a factory within a factory',
    'function h(){return 4}var f=function(){return function(){return()=>h()}()}();print(f())',
    '4',
    2,
  ],
  ['a variable that changes later', 'var k=2;var f=function(){return()=>k}();k=5;print(f())', '5', 0],
  ['a variable that the closure sets', 'var k=2;var f=function(){return()=>{k=7}}();f();print(k)', '7', 0],
  ['a variable that is set after the call', 'var f=function(){return()=>k}();var k=8;print(f())', '8', 0],
  ['its own arguments', 'var k=1;var f=function(){var a=arguments[0];return()=>a+k}(8);print(f())', '9', 0],
  [
    'a call that runs more than once',
    'function g(n){return function(){return()=>n}()}print(g(1)()+g(2)())',
    '3',
    0,
  ],
])('lifting leaves the result as it was with %s', (_name, body, result, count) => {
  const code = lifted(body);
  expect([printedBy(code), code.split('$$[').length - 1]).toEqual([result, count]);
  if (interpreter) expect(runBare(code)).toBe(result);
});
