import { expect, test } from 'vitest';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { inPackage } from '../../../tools/paths.ts';
import { timeRuns } from '../../../tools/runs/contest.ts';
import { mazeWith } from '../../support/mazes.ts';
import { mouseIn } from '../../support/mouse.ts';

const MAZE = generateMaze(6, 3);

test.each(['wrong', 'missing'])('with its compiled code %s it latches an alarm, and stays put', async (fault) => {
  const { board, say } = await mouseIn(MAZE);
  board.chip.faults.kernels = fault;
  board.powerUp();
  board.advance(0.1);
  say('resume()');
  expect(say('mouse.run()')).toMatch(/^error: .*self-test of compiled code failed/);
});

test('on a modelled Pico it keeps its rate, and searches on the move', async () => {
  const maze = generateMaze(16, 2);
  const { board, order, say } = await mouseIn(maze, { noise: 1, cpu: 'pico' });
  board.cpu.startReport();
  const runs = timeRuns(maze, order('mouse.run()'));
  const { ticks, seconds } = board.cpu.report();
  expect([say('status()'), runs.length, runs[0].mmPerS > 400]).toEqual(['ready; finished at 0,0', 4, true]);
  expect(ticks.count / seconds).toBeCloseTo(50, 0);
});

test('on an ESP32, modelled, it slows down to keep its tick, and finishes', async () => {
  const { order, say } = await mouseIn(MAZE, { noise: 1, board: 'esp32', cpu: 'esp32' });
  expect(timeRuns(MAZE, order('mouse.run()')).length).toBeGreaterThan(1);
  expect(say('status()')).toMatch(/^ready; finished at 0,0, slowed to \d\d%/);
});

test('the steps before a stop at speed do not count after it has been put back', async () => {
  const corridor = mazeWith(1, 7, () => false);
  const { board, world, say, order, advanceUntil } = await mouseIn(corridor, { cpu: 'pico' });
  say('mouse.goTo(0, 6)');
  advanceUntil(() => world.poses.at(-1)[2] > 500);
  say('stop(); resume()');
  board.advance(0.1);
  world.putBack();
  expect(order('mouse.calibrate("straight")').at(-1)[2]).toBeCloseTo(990, 0);
});

test('on a modelled Pico, a mouse with on/off sensors decides late, and still swerves to find the walls', async () => {
  const rig = inPackage('examples', 'on-off-mouse.jsonc');
  const { order } = await mouseIn(
    mazeWith(1, 12, () => false),
    { rig, noise: 1, cpu: 'pico' },
  );
  const underWay = order('mouse.goTo(0, 11)').filter(([, , y]) => y > 200);
  expect(Math.max(...underWay.map(([, , , heading]) => Math.abs(heading - 90)))).toBeGreaterThan(10);
});

test('on a modelled ESP32 it decides in time to turn on the move', async () => {
  const stairs = ['0,0', '0,1', '1,1', '1,2', '2,2', '2,3', '3,3'];
  const isWall = ([x, y], way) =>
    !stairs.includes(`${x},${y}`) || !stairs.includes(way ? `${x + 1},${y}` : `${x},${y + 1}`);
  const { order } = await mouseIn(mazeWith(4, 4, isWall), { noise: 1, board: 'esp32', cpu: 'esp32' });
  order('mouse.goTo(3, 3)');
  const home = order('mouse.goTo(0, 0)');
  const nearestMm = (cell) => {
    const [centreX, centreY] = cell.split(',').map((index) => 90 + 180 * index);
    return Math.min(...home.map(([, x, y]) => Math.hypot(x - centreX, y - centreY)));
  };
  const pivotedIn = stairs.filter((cell) => nearestMm(cell) < 12);
  expect(pivotedIn).toEqual(['0,0', '3,3']);
});

test('on a modelled ESP32 it brakes in time from its top speed, though its ticks come late', async () => {
  const corridor = mazeWith(1, 12, () => false);
  const { order, say } = await mouseIn(corridor, { noise: 1, board: 'esp32', cpu: 'esp32' });
  say('setInterval(function () { for (var i = 0; i < 200; i++); }, 50)');
  const norths = order('mouse.run()').map(([, , y]) => y);
  const overshootMm = Math.max(90 - Math.min(...norths), Math.max(...norths) - 2070);
  expect(Math.abs(overshootMm)).toBeLessThan(10);
});
