import { expect, test } from 'vitest';
import { bareBoard } from '../../support/cpu.ts';
import { onBothEngines } from '../../support/interpreter.ts';

const PROGRAMS = [
  ['var s=0;for(var i=0;i<9;i++){if(i&1)continue;else if(i>6)break;s+=i}print(s)', '12'],
  ['var n=0;for(;;)if(++n>2)break;do n++;while(n<5);while(n<7)n++;print(n)', '7'],
  ['var t="";for(var k in{a:1,b:2})t+=k;for(var v of[1,2])t+=v;print(t)', 'ab12'],
  ['function f(x){switch(x){case 1:case 2:return"low";case 3:x++;default:return x}}print(f(2),f(3))', 'low 4'],
  ['try{throw 1}catch(e){print(e)}finally{print(2)}', '1\n2'],
  ['var o={l:[[1,2],[3,4]],m(){return this.l}},i=0;o.m()[i++][i]+=5;print(o.l,i)', '[[1,7],[3,4]] 1'],
  ['var a=[0,1];a[(a[0],1)]++;print(a[a[0]+1],0??1,null??2,0||3,1&&(2,4))', '2 0 2 3 4'],
  ['class P{constructor(x){this.x=x}get y(){return this.x+1}}var m={P:P};print(new m.P(1).y)', '2'],
  ['var g=x=>({x:x}),h=()=>{};print(g(1).x,h(),[3,4].map(g).length,`${1+1}`)', '1 undefined 2 2'],
  ['var w=[1]\nw.slice(0)[0]\nprint(eval("w[0]+\'\\"\'"),typeof nothing)', '1" undefined'],
];

onBothEngines('metered code', (engine) => {
  test('does what it would have done', () => {
    const { say } = bareBoard({ engine });
    expect(PROGRAMS.map(([program]) => say(program))).toEqual(PROGRAMS.map(([, printed]) => printed));
  });

  test('that is broken gets the error that it would have got', () => {
    expect(bareBoard({ engine }).say('1+)')).toMatch(/^Uncaught SyntaxError/);
  });

  test("takes a Pico's 0.29 ms for a turn of the reference loop, within a tenth", () => {
    const turnMs = bareBoard({ engine }).ms('for(var s=0,i=0;i<100;i++)s=s+i&255;') / 100;
    expect(Math.abs(turnMs / 0.29 - 1)).toBeLessThan(0.1);
  });
});

const LONG = 'a=a+1;'.repeat(20);

test.each([
  ['a branch that is not taken', 'var a=0;', 'if(a){a=1}', `if(a){${LONG}}`],
  ['what follows a return', `function f(a){a;return}function g(a){a;return;${LONG}}`, 'f()', 'g()'],
  ['the body of a closure that is never called', 'var a;', 'a=()=>{a}', `a=()=>{${LONG}}`],
  ['the body of a loop that never turns', 'var a=0;', 'while(a){a}', `while(a){${LONG}}`],
  ['an item far down an array', 'var a=new Array(99).fill(0);', 'a[0]', 'a[98]'],
  ['filling a longer array', 'var a=new Uint8Array(9),b=new Uint8Array(99);', 'a.fill(0)', 'b.fill(0)'],
  ['code that is given to eval', 'var a=0;', 'eval("a")', `eval("for(a=0;a<9;)a++")`],
])('%s takes time', (_, setup, quick, slow) => {
  const { ms } = bareBoard();
  ms(setup);
  expect(ms(slow)).toBeGreaterThan(1.5 * ms(quick));
});

test('an item of a typed array costs the same wherever it is', () => {
  const { ms } = bareBoard();
  ms('var a=new Int32Array(99)');
  expect(ms('a[98]')).toBeCloseTo(ms('a[10]'), 2);
});
