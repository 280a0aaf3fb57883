import { expect, test } from 'vitest';
import { bareBoard } from '../../support/cpu.ts';
import { interpreter } from '../../support/interpreter.ts';

const SPIN = 'function spin(ms){for(var end=getTime()+ms/1000;getTime()<end;);}';
const TICK = 'setInterval(function(){spin(2);E.kickWatchdog()},20);';

function reportOf(program, seconds, options) {
  const { board, ms } = bareBoard(options);
  ms(SPIN + program);
  board.advance(seconds);
  return board.cpu.report();
}

test('the world moves on while code runs', () => {
  const { board, ms } = bareBoard();
  const seen = [];
  board.plug((wiring) => wiring.every(5, () => seen.push(board.chip.pin('A0').isHigh)));
  ms(`${SPIN}digitalWrite(A0,1);spin(12);digitalWrite(A0,0);spin(10)`);
  expect(seen.map(Number)).toEqual([1, 1, 0, 0]);
});

test("a spectator's questions take no time, and are left out of the report", () => {
  const { board, ms } = bareBoard();
  ms('function count(){for(var i=0;i<99;i++);return i}');
  const before = [board.seconds, board.cpu.report()];
  expect(board.peek('print(count())')).toEqual(['99']);
  expect([board.seconds, board.cpu.report()]).toEqual(before);
});

test('another board is quicker by its clock', () => {
  const loop = 'for(var i=0;i<99;i++);';
  expect(bareBoard().ms(loop) / bareBoard({ cpu: 'esp32' }).ms(loop)).toBeCloseTo(240 / 84, 2);
});

test('the tick is the interval that feeds the watchdog', () => {
  const { ticks, load, longestSlice } = reportOf(`${TICK}setInterval(function(){spin(5)},500)`, 1.01);
  expect(ticks).toMatchObject({ count: 50, late: 0 });
  expect(ticks.meanMs).toBeCloseTo(3, 0);
  expect(longestSlice.ms).toBeCloseTo(6, 0);
  expect(load).toBeCloseTo(0.16, 1);
});

test('a long slice keeps the tick waiting, which then catches up', () => {
  const { ticks } = reportOf(`${TICK}setTimeout(function(){spin(65)},30)`, 1.01);
  expect(ticks).toMatchObject({ count: 50, late: 3 });
  expect(Math.round(ticks.longestWaitMs / 5)).toBe(11);
});

test('a timeout of 0 ms waits for the next pass, in which the older timer goes first', () => {
  const { board, ms, say } = bareBoard();
  ms(`${SPIN}var log="",n=0;setInterval(function(){log+="t"},20);
    setTimeout(function slice(){log+="s";spin(8);if(++n<4)setTimeout(slice,0)},0)`);
  board.advance(0.045);
  expect(say('print(log)')).toBe('ssstst');
});

test('closures that hold their own scope are collected, and the tick is not said to wait for that', () => {
  const litter = (body) => reportOf(`${TICK}function f(a){${body}}setInterval(f,2)`, 2, { freeBlocks: 300 });
  const { gc, ticks } = litter('function g(){}');
  expect(gc.count).toBeGreaterThan(10);
  expect(gc.ms / gc.count).toBeCloseTo(10.2, 1);
  expect(ticks.longestWaitMs).toBeLessThan(3);
  expect(litter('return function(){}').gc.count).toBe(0);
  expect(litter('if(a)a=function(){}').gc.count).toBe(0);
});

test('Storage stalls for a quarter of a second a page when it must be compacted', () => {
  const { ms } = bareBoard({ storedBytes: 40_000 });
  ms('var text="x".repeat(3000)');
  const writes = [1, 2, 3, 4].map(() => ms('require("Storage").write("f",text)'));
  expect(writes.map((each) => Math.floor(each / 250))).toEqual([0, 0, 0, 1]);
});

test.skipIf(!interpreter)('both engines give the same report', () => {
  const program = `${TICK}var l=[1,2,3];setInterval(function(){function g(x){return x}l.map(g).join()},7)`;
  expect(reportOf(program, 0.3, { engine: 'espruino' })).toEqual(reportOf(program, 0.3));
});
