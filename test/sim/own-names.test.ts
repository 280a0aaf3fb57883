import { expect, onTestFinished, test } from 'vitest';
import { BUSY, STATUS, STOP } from '../../sim/own-names.ts';
import { armWorld } from '../../sim/worlds/arm-world.ts';
import { mazeWorld } from '../../sim/worlds/maze-world.ts';
import { openLink } from '../../tools/link/link.ts';
import { generateMaze } from '../../tools/maze/generate.ts';
import { ask, askStatus } from '../../tools/runs/operate.ts';
import { clawmouse } from '../support/cli.ts';
import { interpreter, onBothEngines, serveInterpreter } from '../support/interpreter.ts';
import { powerUp } from '../support/robots.ts';

const NAMES =
  'stop status busy resume servos steppers claw arm mouse global print E JSON ' +
  'digitalWrite analogWrite getTime setTimeout setInterval clearInterval';
const TAKE_NAMES = `var ${NAMES.replaceAll(' ', '=170,')}=170`;

onBothEngines('a robot whose names a person has taken for variables', (engine) => {
  test.each([
    ['servos', 'servos.elbow.to(0, 60)'],
    ['claw', 'claw.auto()'],
    ['arm', 'arm.moveTo(120, 0, 80)', armWorld],
    ['mouse', 'mouse.run()', (rig) => mazeWorld(rig, generateMaze(16, 1))],
  ])('still tells the tools how it is, and stops for them: %s', async (rig, command, world) => {
    const { board, say } = await powerUp(rig, { engine, world });
    say(command);
    board.advance(0.1);
    say(TAKE_NAMES);
    expect([ask(board, BUSY), askStatus(board)]).toEqual([true, expect.stringMatching(/^moving/)]);
    expect(say(STOP)).toMatch(/^stopped/m);
    board.advance(0.1);
    expect([ask(board, BUSY), askStatus(board)]).toEqual([false, expect.stringMatching(/^alarm 1/)]);
  });
});

test("a piped prompt waits for each line's motion, whatever busy has come to mean", async () => {
  const input = 'var busy = 0, stop = 170\nservos.elbow.to(45)\nservos.elbow.angle()\n';
  expect((await clawmouse(['repl', '--sim', 'servos'], { input })).stdout).toMatch(/\n45\n$/);
});

test.skipIf(!interpreter)('a board on a port answers and stops, though its names are taken', async () => {
  const { port } = await serveInterpreter();
  await clawmouse(['flash', 'servos', '--board', 'linux', '--port', port]);
  const link = await openLink(port, 9600);
  onTestFinished(link.close);
  await link.run(`servos.elbow.to(0, 600);${TAKE_NAMES}`);
  expect(await link.ask(BUSY)).toBe(true);
  expect(await link.run(STOP)).toMatch(/^stopped/);
  expect([await link.ask(BUSY), await link.run(STATUS)]).toEqual([false, expect.stringMatching(/^alarm 1/)]);
});
