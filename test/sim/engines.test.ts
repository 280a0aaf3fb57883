import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { mazeWorld } from '../../sim/worlds/maze-world.ts';
import { generateMaze } from '../../tools/maze/generate.ts';
import { playContest } from '../../tools/runs/contest.ts';
import { interpreter, onBothEngines } from '../support/interpreter.ts';
import { powerUp } from '../support/robots.ts';

async function traceOfContest(engine) {
  const maze = generateMaze(5, 3);
  const { board, world } = await powerUp('mouse', {
    engine,
    world: (rig) => mazeWorld(rig, maze, { noise: 1, seed: 1 }),
  });
  const hash = createHash('sha256');
  let events = 0;
  board.chip.onTraffic = (traffic) => void (events++, hash.update(Object.values(traffic).join()));
  return { ok: playContest(board, world, maze).ok, events, hash: hash.digest('hex') };
}

test.skipIf(!interpreter)(
  'both engines give the same pin trace for a whole contest under noise, to the microsecond',
  async () => {
    const trace = await traceOfContest('node');
    expect(trace.ok).toBe(true);
    expect(trace.events).toBeGreaterThan(10000);
    expect(await traceOfContest('espruino')).toEqual(trace);
  },
);

onBothEngines('the virtual board', (engine) => {
  test('reports an exception and goes on', async () => {
    const { say } = await powerUp('servos', { engine });
    expect(say('throw new Error("oops")')).toBe('Uncaught Error: oops');
    expect(say('var kept = 2') + say('print(kept + 1)')).toBe('3');
  });

  test('prints what the chip refuses', async () => {
    const { say } = await powerUp('servos', { engine });
    expect(say('analogWrite(A4, 0.5, {freq: 50})')).toBe('error: A4 has no timer, so it cannot make PWM');
  });

  test('keeps Storage through a reset', async () => {
    const { board, say } = await powerUp('servos', { engine });
    say('require("Storage").write("note", "kept")');
    board.powerUp();
    expect(say('print(require("Storage").read("note"))')).toBe('kept');
  });
});

test.skipIf(!interpreter)('an interpreter stuck in a loop is an error, not a hang', async () => {
  const { say } = await powerUp('servos', { engine: 'espruino' });
  expect(() => say('while (1);')).toThrow(/stuck in a loop/);
});
