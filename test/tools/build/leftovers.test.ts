import { expect, test } from 'vitest';
import { bulkyNames, dropLeftovers } from '../../../tools/build/leftovers.ts';
import { afterPass, printedBy } from '../../support/passes.ts';

test.each([
  ['a spent parameter makes way', 'var a=p.x,b=p.y;return()=>a+b', 'var a=p.x,p=p.y;return()=>a+p'],
  ['a spent list is cleared', 'var l=[p.x];print(l[0]);return()=>p.y', 'l=0;return'],
  ['what a closure uses stays', 'var a=p.x;return()=>a+p.y', 'var a=p.x'],
  ['what the result uses stays', 'var l=[p.x,()=>p.y];return l[1]', 'var l=[p.x,()=>p.y];return l[1]'],
  ['what a later loop uses stays', 'var a=0;for(var i=0;i<2;i++)a+=p.x;return()=>a', 'var a=0'],
])('after the boot, %s', (_name, body, form) => {
  const source = `function f(p){${body}}print(f({x:1,y:2})())`;
  const code = afterPass(source, ({ node }) => dropLeftovers(node.body[0], bulkyNames(node)));
  expect([printedBy(code), code]).toEqual([printedBy(source), expect.stringContaining(form)]);
});
