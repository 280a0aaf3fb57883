import { connect } from 'node:net';
import { expect, test } from 'vitest';
import { armWorld } from '../../../sim/worlds/arm-world.ts';
import { clawWorld } from '../../../sim/worlds/claw-world.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { inPackage } from '../../../tools/paths.ts';
import { cellAt } from '../../../tools/runs/contest.ts';
import { inChromium, press, shows, typeAtConsole } from '../../support/browser.ts';
import { clawmouse } from '../../support/cli.ts';
import { interpreter, serveInterpreter } from '../../support/interpreter.ts';
import { mouseIn } from '../../support/mouse.ts';
import { near, powerUp } from '../../support/robots.ts';
import { promptOf, webSerial } from '../../support/web-serial.ts';

/** What the page asks of a board must be in Espruino's dialect. */
const engine = interpreter ? 'espruino' : 'node';
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

inChromium('a board on Web Serial', (open) => {
  async function connected(device, rigs = {}) {
    const port = webSerial(device);
    const page = await open('console', { prepare: port.prepare, rigs });
    await press(page, 'Connect a board');
    return { page, port };
  }

  test('a slider moves its servo, STOP halts it, and leaving stops it and frees the port', async () => {
    const { board, world, say } = await powerUp('servos');
    const { page, port } = await connected(promptOf(board));
    await shows(page, '#source', 'Board');
    expect([port.baud, say('status()')]).toEqual([9600, 'ready; shoulder off, elbow off, gripper off']);
    await page.getByRole('slider', { name: 'elbow' }).fill('45');
    await eventually(() => world.angles.elbow).toBeCloseTo(45, 0);
    await shows(page, '#status', 'elbow 45');

    await typeAtConsole(page, 'servos.elbow.to(180, 100)');
    await typeAtConsole(page, 'var start = 10, stop = 170');
    await shows(page, '#status', /^moving/);
    await press(page, 'STOP');
    await shows(page, '#alarms', 'board: alarm 1');
    expect([say('print(busy())'), world.angles.elbow < 90]).toEqual(['false', true]);
    await press(page, 'Resume');
    await shows(page, '#status', /^ready/);
    await press(page, 'Disconnect');
    await eventually(() => port.isOpen).toBe(false);
    expect(say('status()')).toMatch(/^alarm 1/);
  });

  test('the claw panel drives it, and says so when its cable is pulled', async () => {
    const { board, world } = await powerUp('claw', { world: clawWorld, engine });
    const { page, port } = await connected(promptOf(board, 8));
    await press(page, 'Fetch all');
    await eventually(() => world.delivered).toContain('frog');
    await shows(page, '#results li:nth-child(3)', 'delivered');
    await port.unplug();
    await shows(page, '#reply', /^error: the link to the serial port was cut/);
    await shows(page, '#source', 'Simulated');
  });

  test('the arm panel drives it', async () => {
    const { board, world } = await powerUp('arm', { world: armWorld, engine });
    const { page } = await connected(promptOf(board, 4));
    await eventually(() => page.inputValue('#target-z')).toBe('175');
    await page.fill('#target-z', '120');
    await press(page, 'Go');
    await eventually(() => world.tip).toEqual(near([175, 0, 120], 1.5));
  });

  test('an arm of other measures than the rig is not drawn as that rig', async () => {
    const { board } = await powerUp('arm');
    const { page } = await connected(promptOf(board), { arm: inPackage('examples', 'mearm.jsonc') });
    await shows(page, '#reply', "the board's arm is not this studio's");
    expect(await page.getByRole('slider', { name: 'wrist' }).isVisible()).toBe(true);
  });

  test("the maze panel runs its mouse, and shows that mouse's map and flight recorder", async () => {
    const { board, world } = await mouseIn(generateMaze(5, 1));
    const { page } = await connected(promptOf(board, 50));
    await press(page, 'Run');
    await shows(page, '.summary', /^finished at 0,0/);
    expect(world.poses.map(cellAt)).toContainEqual([2, 2]);
    await press(page, 'Its map');
    await shows(page, '#maze-name', 'its map');
    await press(page, 'Flight recorder');
    await shows(page, '.lane b', 'the flight recorder');
    await shows(page, '#clock', '4.9 s');
  });

  test.skipIf(!interpreter)(
    'the real interpreter is refused while it has no rig, and driven once it has',
    async () => {
      const { port: address } = await serveInterpreter();
      const { page, port } = await connected((send) => {
        const socket = connect(Number(new URL(address).port), '127.0.0.1').on('error', () => {});
        socket.on('data', (bytes) => send(bytes.toString('latin1')));
        return (text) => socket.write(text, 'latin1');
      });
      await shows(page, '#reply', 'error: the board runs no clawmouse rig');
      expect(port.isOpen).toBe(false);
      expect((await clawmouse(['flash', 'servos', '--board', 'linux', '--port', address])).status).toBe(0);
      await press(page, 'Connect a board');
      await shows(page, '#source', 'Board');
      await typeAtConsole(page, 'servos.gripper.to(60)');
      await shows(page, '#status', /^ready.*gripper 60/);
      await press(page, 'STOP');
      await shows(page, '#log', /to\(60\)ok> stop\(\)stopped; type resume\(\) to go on$/);
    },
  );
});
