import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { armWorld } from '../../../sim/worlds/arm-world.ts';
import { clawWorld } from '../../../sim/worlds/claw-world.ts';
import { buildRig } from '../../../tools/build/build.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { inPackage } from '../../../tools/paths.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { cellAt } from '../../../tools/runs/contest.ts';
import { eventually, inChromium, press, savedBy, shows, typeAtConsole, visit } from '../../support/browser.ts';
import { clawmouse } from '../../support/cli.ts';
import { interpreter, serveInterpreter } from '../../support/interpreter.ts';
import { mouseIn, speedsOf } from '../../support/mouse.ts';
import { isPlotted } from '../../support/plots.ts';
import { putFiles } from '../../support/records.ts';
import { near, powerUp } from '../../support/robots.ts';
import { scratchFile } from '../../support/scratch.ts';
import { promptOf, webSerial } from '../../support/web-serial.ts';

/** What the page asks of a board must be in Espruino's dialect. */
const engine = interpreter ? 'espruino' : 'node';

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
    await shows(page, '#warning', /the link to the serial port was cut/);
    await press(page, 'Home');
    await shows(page, '#reply', /^error: the link/);
    expect(await page.textContent('#source')).toBe('Board');
    await press(page, 'It is safe; forget the board');
    await shows(page, '#source', 'Simulated');
  });

  async function inSlowMove() {
    const robot = await powerUp('servos');
    let isDeaf = false;
    const { page, port } = await connected((send) => {
      const take = promptOf(robot.board)(send);
      return (text) => isDeaf || take(text);
    });
    await shows(page, '#source', 'Board');
    await typeAtConsole(page, 'servos.elbow.to(180, 300)');
    await shows(page, '#status', /^moving/);
    return { page, port, isMoving: () => robot.say('print(busy())') === 'true', deafen: (is) => (isDeaf = is) };
  }

  test('with its cable pulled, STOP claims nothing, and stops it as soon as it is connected again', async () => {
    const { page, port, isMoving } = await inSlowMove();
    await port.unplug();
    await shows(page, '#warning', 'may be moving');
    await press(page, 'STOP');
    await shows(page, '#reply', 'error: STOP cannot reach the board');
    expect([isMoving(), await page.innerText('body')]).toEqual([true, expect.not.stringMatching(/stopped/)]);
    await press(page, 'Connect again');
    await shows(page, '#status', /^alarm 1, stopped/);
    expect(isMoving()).toBe(false);
    await eventually(() => page.isVisible('#warning')).toBe(false);
  });

  test('a reload in a move leaves a warning, and no simulation answers STOP for the board', async () => {
    const { page, isMoving, deafen } = await inSlowMove();
    deafen(true);
    await page.reload();
    await shows(page, '#warning', /left while the board moved.*may be moving/);
    await shows(page, '#status', /^ready/);
    await press(page, 'STOP');
    await shows(page, '#status', /^alarm/);
    expect([isMoving(), await page.textContent('#reply')]).toEqual([true, 'error: STOP cannot reach the board']);
    deafen(false);
    await press(page, 'Connect again');
    await eventually(isMoving).toBe(false);
  });

  test('a silent board is not said to be stopped, and the warning outlasts other panels and a reload', async () => {
    const { page, isMoving, deafen } = await inSlowMove();
    deafen(true);
    await press(page, 'STOP');
    await shows(page, '#warning', /has not said that it has stopped.*may be moving/);
    await press(page, 'Disconnect');
    await shows(page, '#reply', 'error: the board did not confirm the stop');
    await visit(page, 'Maze');
    expect([isMoving(), await page.isVisible('#warning')]).toEqual([true, true]);
    await page.reload();
    await shows(page, '#warning', /never said that it had stopped.*may be moving/);
  });

  test('the console stays on the board after a visit to another panel', async () => {
    const { board, world } = await powerUp('servos');
    const { page } = await connected(promptOf(board, 4));
    await shows(page, '#source', 'Board');
    await visit(page, 'Claw');
    await shows(page, '#status', 'claw at');
    await visit(page, 'Console');
    await typeAtConsole(page, 'servos.shoulder.to(33)');
    await eventually(() => world.angles.shoulder).toBeCloseTo(33, 0);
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
    await eventually(() => page.getByRole('slider', { name: 'wrist' }).isVisible()).toBe(true);
    await visit(page, 'Arm');
    expect([await page.textContent('#source'), await page.isVisible('#joints input')]).toEqual(['Board', false]);
  });

  test("the maze panel runs its mouse, plots its speed while it drives, and shows that mouse's map and flight recorder", async () => {
    const { board, world, say, waitFor, advanceUntil, wait } = await mouseIn(generateMaze(5, 1));
    const { page } = await connected(promptOf(board, 0));
    await press(page, 'Run');
    await shows(page, '.summary', /^starting/);
    expect(await isPlotted(page)).toEqual([false, false]);
    // The board's time passes only here.
    waitFor('sprinting');
    advanceUntil(() => speedsOf(world.poses.slice(-2))[0] > 500);
    board.advance(0.3);
    await eventually(() => isPlotted(page)).toEqual([true, true]);
    expect(say('print(busy())')).toBe('true');
    wait();
    await shows(page, '.summary', /^finished at 0,0/);
    expect(world.poses.map((pose) => cellAt(pose))).toContainEqual([2, 2]);
    const clock = setInterval(() => board.advance(1), 20);
    onTestFinished(() => clearInterval(clock));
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
      await press(page, 'Resume');
      await typeAtConsole(page, 'servos.elbow.to(180, 300)');
      await shows(page, '#status', /^moving/);
      await typeAtConsole(page, 'reset()');
      await shows(page, '#status', 'the board was reset, and runs no rig now');
      await typeAtConsole(page, '"it has " + typeof servos');
      await shows(page, '#log', /it has undefined/);
      await typeAtConsole(page, 'load()');
      await shows(page, '#status', /^ready/);
    },
  );

  test.skipIf(!interpreter)('poses that were taught in the simulator go to a board as a backup', async () => {
    const page = await open('arm');
    await shows(page, '#status', /^ready/);
    await page.getByLabel('Name').fill('perch');
    await press(page, 'Keep pose');
    await shows(page, '#taught', 'perch');
    const backup = scratchFile('poses.json', await savedBy(page, 'Save to a file'));
    const { port, folder } = await serveInterpreter();
    putFiles(folder, { '.bootcde': (await buildRig(loadRig('arm', 'linux'))).image });
    expect((await clawmouse(['restore', backup, '--port', port])).status).toBe(0);
    expect((await clawmouse(['repl', '--port', port], { input: 'arm.list()' })).stdout).toContain('["perch"]');
  });
});
