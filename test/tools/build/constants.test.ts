import { expect, test } from 'vitest';
import { inlineConstants } from '../../../tools/build/constants.ts';
import { afterPass, printedBy } from '../../support/passes.ts';

const CONFIG = 'const config={hz:50,wheel:{mm:-48},list:[1,2]};';

test.each([
  ['a sum of constants', 'const A=2,B=A+3*4;print([7][B-14])', '[14-14]'],
  [
    'a field of the config, through a parameter',
    'function f(rig){return rig.wheel.mm}print(f(config))',
    'f(){return-48}',
  ],
  [
    'a parameter that every call fills alike',
    'function f(a,b,c){return[a,b,c]}print(f(1,2),f(3,2))',
    'f(a){return[a,2,void 0]}',
  ],
  ['a constant in a shorthand field', 'const k=3;print({k}.k)', '{k:3}'],
  ['no parameter that calls fill otherwise', 'function f(a){return a}print(f(1)+f(2))', 'f(a){return a}'],
  [
    'no parameter of a function that is passed on',
    'function f(a){return a}print(f(1)+[5].map(f)[0])',
    'f(a){return a}',
  ],
  ['no parameter that the function sets', 'function f(a){a++;return a}print(f(1))', 'f(a){a++'],
  ['no field that is set somewhere', 'config.hz=25;print(config.hz)', '.hz)'],
  ['no item of a list', 'config.list.push(3);print(config.list.length)', '.length)'],
  ['no `var`, which may be read early', 'print(typeof k);var k=1', 'typeof k'],
  ['no long number that is used often', 'const K=1234567;print(K+K+K+K+K)', 'K+K+K'],
])('the build inlines %s', (_name, body, form) => {
  const code = afterPass(CONFIG + body, (program) => inlineConstants(program, 'config'));
  expect(printedBy(code)).toBe(printedBy(CONFIG + body));
  expect(code.replaceAll(';}', '}')).toContain(form);
});
