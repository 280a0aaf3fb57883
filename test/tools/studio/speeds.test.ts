import { expect, test } from 'vitest';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { ask } from '../../../tools/runs/operate.ts';
import { speedRows } from '../../../tools/studio/page/maze/speeds.ts';
import { createRecorderFeed } from '../../../tools/studio/recorder-feed.ts';
import { mouseIn } from '../../support/mouse.ts';

const MOUSE = loadRig('mouse');

test('a driving mouse that is asked at uneven times gives every sample once, and the speeds that it drove', async () => {
  const { board, world, say } = await mouseIn(generateMaze(16, 1));
  const [feed, samples] = [createRecorderFeed(), []];
  say('mouse.run()');
  board.advance(6);
  feed.hear(ask(board, feed.question()));
  const firstPose = world.poses.length;
  for (const seconds of [0.04, 1.13, 0.5, 0.27, 1.06]) {
    board.advance(seconds);
    while (feed.hear(ask(board, feed.question())));
    samples.push(...feed.take(board.seconds));
  }
  const rows = speedRows(samples, MOUSE);
  const mean = (column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length;
  const drivenMm = world.poses
    .slice(firstPose)
    .reduce((sum, [, x, y], i, all) => sum + (i && Math.hypot(x - all[i - 1][1], y - all[i - 1][2])), 0);
  expect([samples.length, rows.flat().includes(null), drivenMm > 500]).toEqual([30, false, true]);
  for (const column of [1, 2]) expect(Math.abs(mean(column) / (drivenMm / 3) - 1)).toBeLessThan(0.05);
});

test('a mouse that lags is plotted below its setpoint, and a rest or a carry is a gap', () => {
  const samples = [
    [0, 90, 100, 90, 400],
    [0.1, 90, 130, 90, 600],
    [3, 90, 140, 90, 100],
    [3.1, 90, 990, 90, 0],
  ];
  expect(speedRows(samples, MOUSE).map((row) => row.slice(1))).toEqual([
    [500, expect.closeTo(300)],
    [null, null],
    [null, null],
  ]);
});
