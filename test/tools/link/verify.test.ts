import { crc32 } from 'node:zlib';
import { describe, expect, test as plainTest } from 'vitest';
import { ChipBoard } from '../../../sim/rp2040/chip-board.ts';
import { findFirmware } from '../../../sim/rp2040/firmware.ts';
import { benchWorld } from '../../../sim/worlds/bench-world.ts';
import { mazeWorld } from '../../../sim/worlds/maze-world.ts';
import { buildRig } from '../../../tools/build/build.ts';
import { compile } from '../../../tools/build/compile.ts';
import { formatVerdict } from '../../../tools/draw/verdict.ts';
import { openLink } from '../../../tools/link/link.ts';
import { verify } from '../../../tools/link/verify.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { inPackage } from '../../../tools/paths.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { launchChip } from '../../../tools/runs/launch-chip.ts';
import { ask } from '../../../tools/runs/operate.ts';
import { clawmouse } from '../../support/cli.ts';
import { interpreter, runBare, serveInterpreter } from '../../support/interpreter.ts';

const { image } = await buildRig(loadRig('servos', 'linux'));

/** `boardWith` gives the port of an interpreter that boots this code. */
const test = plainTest.extend({
  boardWith: ({ onTestFinished }, use) =>
    use(async (code) => {
      const { port, folder } = await serveInterpreter(undefined, onTestFinished);
      if (code) runBare(`require("Storage").write(".bootcde",atob("${btoa(code)}"))`, folder);
      return port;
    }),
}).concurrent;

describe.concurrent.skipIf(!interpreter)('verifying the real interpreter', () => {
  test('names the board and the bundle, and claims no test or tick that it lacks', async ({ boardWith }) => {
    const port = await boardWith(image);
    const { status, stdout } = await clawmouse(['verify', '--port', port]);
    expect([status, ...stdout.trim().split('\n')]).toEqual([
      0,
      expect.stringMatching(/^clawmouse: \d+\.\d+\.\d+$/),
      expect.stringMatching(/^board: {5}linux, Espruino 2v\d+/),
      `rig:       servos, ${image.length} bytes, checksum ${crc32(image).toString(16).padStart(8, '0')}`,
      'status:    ready; shoulder off, elbow off, gripper off',
      'self-test: none; this bundle has no compiled core',
      'tick:      none on a hardware timer',
      expect.stringMatching(/^memory: {4}\d+ of \d+ blocks of \d+ bytes free; \d+ bytes of Storage free$/),
      'result:    ok',
    ]);
  });

  test.for([
    ['no robot runs on this board', ''],
    ['the bundle is too old', 'function busy(){return false}'],
  ])('exits 1, and still names the board, when %s', async ([fault, code], { boardWith }) => {
    const { status, stdout } = await clawmouse(['verify', '--port', await boardWith(code), '--json']);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      { ok: false, faults: [expect.stringContaining(fault)], board: 'linux', rig: null, tick: null },
    ]);
  });

  test('refuses a robot that moves, and leaves it moving', async ({ boardWith, onTestFinished }) => {
    const link = await openLink(await boardWith(image), 9600);
    onTestFinished(link.close);
    await link.run('servos.elbow.to(170, 60)');
    await expect(verify(link)).rejects.toThrow('the robot is moving');
    expect(await link.ask('busy()')).toBe(true);
  });

  test.for([
    ['did not run', 'done({ticks:0,seconds:1,worstUs:0})'],
    ['never ended its trial', ''],
    ['could not be tried: no timer', 'throw new Error("no timer")'],
  ])('is not ok when the hardware tick %s', async ([fault, trial], { boardWith, onTestFinished }) => {
    const link = await openLink(await boardWith(image), 9600);
    onTestFinished(link.close);
    await link.run(`this["#"].verify=function(done){${trial}}`);
    const verdict = await verify(link, async () => {});
    expect(verdict).toMatchObject({ ok: false, faults: [`the hardware tick ${fault}`], tick: null });
    expect(formatVerdict(verdict)).toContain('tick:      not measured');
  });
});

describe.skipIf(!findFirmware())("verifying Espruino's own RP2040 firmware", () => {
  const verifyChip = (board) =>
    verify(
      { run: async (line) => board.type(line).join('\n'), ask: async (expression) => ask(board, expression) },
      async (ms) => board.advance(ms / 1000),
    );

  plainTest('sends no pulse, and clears no alarm', async () => {
    const rig = loadRig('servos');
    const { board } = await launchChip(rig, benchWorld(rig));
    let edges = 0;
    for (const { pin } of Object.values(rig.servos)) board.onEdge(pin, () => edges++);
    board.type('stop()');
    const verdict = await verifyChip(board);
    expect(verdict).toMatchObject({ ok: true, board: 'rp2040', status: expect.stringMatching(/^alarm 1,/) });
    expect([verdict.memory.freeBlocks > 10000, verdict.memory.totalBlocks, edges]).toEqual([true, 12000, 0]);
  });

  plainTest("measures a mouse's tick, and sends no step", async () => {
    const rig = loadRig('mouse');
    const { board } = await launchChip(rig, mazeWorld(rig, generateMaze(5, 1)));
    let edges = 0;
    for (const { step } of [rig.wheels.left, rig.wheels.right]) board.onEdge(step, () => edges++);
    const { ok, tick } = await verifyChip(board);
    expect([ok, edges, tick.worstUs > 0]).toEqual([true, 0, true]);
    expect(tick.hz).toBeCloseTo(503, -1);
  });

  plainTest("reports each core's self-test, even behind another alarm, and the trial's figures", async () => {
    const baked = 'export const config = { tickHz: 50 }, features = { kernels: true };';
    const board = new ChipBoard(
      findFirmware(),
      (await compile(inPackage('test/tools/link/verify-entry.ts'), baked)).image,
    );
    board.powerUp();
    const verdict = await verifyChip(board);
    expect(verdict.ok).toBe(false);
    expect(formatVerdict(verdict).split('\n')).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^status: {4}alarm 4,/),
        'self-test: right passed, wrong FAILED',
        'tick:      500 Hz on the hardware timer; the worst took 80 us',
        'result:    the self-test of wrong failed',
      ]),
    );
  });
});
