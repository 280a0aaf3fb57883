import { expect, test } from 'vitest';
import { liftBootFunctions } from '../../../tools/build/lift.ts';
import { wrapperOf } from '../../../tools/build/syntax.ts';
import { interpreter, runBare } from '../../support/interpreter.ts';
import { afterPass, printedBy } from '../../support/passes.ts';

const lifted = (body) =>
  afterPass(`!function(){${body}}()`, (program) => void liftBootFunctions(wrapperOf(program)));

test.each([
  ['a constant', 'var k=2;var f=function(n){return()=>n*k}(3);print(f())', '6', 1],
  [
    'a factory within a factory',
    'function h(){return 4}var f=function(){var g=function(){return()=>h()}();return()=>g()}();print(f())',
    '4',
    2,
  ],
  ['a variable that changes later', 'var k=2;var f=function(){return()=>k}();k=5;print(f())', '5', 0],
  ['a variable that the closure sets', 'var k=2;var f=function(){return()=>{k=7}}();f();print(k)', '7', 0],
  ['a variable that is set after the call', 'var f=function(){return()=>k}();var k=8;print(f())', '8', 0],
  ['its own arguments', 'var k=1;var f=function(){var a=arguments[0];return()=>a+k}(8);print(f())', '9', 0],
  ['a factory that the boot calls twice', 'var k=1;function g(n){return()=>n+k}print(g(1)()+g(2)())', '5', 2],
  ['a factory that is also called later', 'function g(n){return()=>n}var h=()=>g(2)();print(g(1)()+h())', '3', 0],
  [
    'a name that is hidden at the call',
    'var k=1;function g(){return k}print(function(k){return g()+k}(5))',
    '6',
    1,
  ],
  ['a variable that is set between two calls', 'function g(){return()=>k}var a=g(),k=3;g();print(a())', '3', 0],
  [
    'a variable that a loop sets again',
    'var l=[];for(var i=0;i<2;i++){var k=i;l.push(function(){return()=>k}())}print(l[0]())',
    '1',
    0,
  ],
  [
    'a factory for each item of a list',
    'var k=1,l=[2,3].map(n=>function(){return()=>n+k}());print(l[0]()*l[1]())',
    '12',
    1,
  ],
  ['a function that calls itself', 'print(function f(n){return n?f(n-1):()=>7}(2)())', '7', 0],
])('lifting leaves the result as it was with %s', (_name, body, result, count) => {
  const code = lifted(body);
  expect([printedBy(code), code.split('$$[').length - 1]).toEqual([result, count]);
  if (interpreter) expect(runBare(code)).toBe(result);
});
