import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { findFirmware } from '../../../sim/rp2040/firmware.ts';
import { benchWorld } from '../../../sim/worlds/bench-world.ts';
import { mazeWorld } from '../../../sim/worlds/maze-world.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { launchOn } from '../../../tools/runs/engines.ts';
import { launchChip } from '../../../tools/runs/launch-chip.ts';
import { editedRig, scratchFile } from '../../support/scratch.ts';

const boot = (name, world = benchWorld) => launchChip(loadRig(name), world(loadRig(name)));

describe.skipIf(!findFirmware())("on Espruino's own RP2040 firmware", () => {
  test('a servo follows whole pulses, which end at reset()', async () => {
    const { board, world } = await boot('servos');
    const widths = [];
    let roseUs;
    board.onEdge('B4', (isHigh, atUs) => (isHigh ? (roseUs = atUs) : widths.push(atUs - roseUs)));
    expect(board.type('servos.elbow.to(63);print("é");nothing()')).toEqual([
      'ok',
      'é',
      expect.stringMatching(/^Uncaught ReferenceError/),
    ]);
    board.advance(0.25);
    expect(world.angles.elbow).toBeCloseTo(63, 1);
    board.send('reset()');
    board.advance(0.04);
    const sent = widths.length;
    board.advance(0.05);
    expect([sent > 10, widths.length - sent]).toEqual([true, 0]);
    expect(widths.filter((us) => us < 1229 || us > 1501)).toEqual([]);
  });

  test('a PCA9685 is read and written over two wires, and each rising edge is one step', async () => {
    const file = editedRig('servos', (rig) => {
      rig.pca9685 = { scl: 'B8', sda: 'B9' };
      rig.servos = { hand: { ...rig.servos.elbow, pin: undefined, channel: 3 } };
      const motor = { driver: 'A4988', step: 'A0', direction: 'A1', stepsPerTurn: 360, microsteps: 1 };
      rig.steppers = { base: { motor, limitsDeg: [-90, 90], speedDegPerS: 90, accelerationDegPerS2: 900 } };
      rig.pinsOn = { rp2040: { A0: 'D10', A1: 'D11' } };
    });
    const { board, world } = await boot(file);
    board.type('servos.hand.to(81);digitalWrite(D11,1);for(var i=0;i<7;i++){D10.set();D10.reset()}');
    board.advance(0.25);
    expect(board.type('status()')).toEqual([expect.stringMatching(/^ready; hand 81/)]);
    expect([Math.round(world.angles.hand), world.angles.base]).toEqual([81, 7]);
  });

  test('a mouse sees the walls of its start cell through the ADC', async () => {
    const { board } = await boot('mouse', (rig) => mazeWorld(rig, generateMaze(16, 1)));
    board.advance(0.05);
    expect(board.type('mouse.sensors()')).toEqual([expect.stringMatching(/^left 70, .*right 70 mm$/)]);
  });

  test('timer interrupts are timed, and the watchdog ends a loop but leaves Storage as it was', async () => {
    const { board } = await boot('servos');
    board.type('require("Storage").write("note","kept");analogWrite(D8,0.5,{freq:500,forceSoft:true})');
    board.interrupts.take();
    board.advance(0.02);
    const [{ count, worstUs, totalUs }] = board.interrupts.take().sort((a, b) => b.count - a.count);
    expect(Math.abs(count - 20)).toBeLessThanOrEqual(1);
    expect([totalUs > count, worstUs >= totalUs / count, worstUs < 100]).toEqual([true, true, true]);

    expect(board.type('E.enableWatchdog(0.02,false);for(;;);')).toEqual([]);
    expect(board.takePrinted()).toEqual(['[sim] the watchdog reset the board']);
    expect(board.type('print(peek32(0x40058008));status()')).toEqual(['1', expect.stringMatching(/^ready/)]);
    expect(board.readStored('note')).toBe('kept');
  });
});

test('missing firmware, a file that is none, and --cpu are each refused by name', async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('ESPRUINO_RP2040', '');
  await expect(boot('servos')).rejects.toThrow(/ESPRUINO_RP2040.*no download yet/);
  for (const name of ['ESPRUINO_RP2040', 'RP2040_BOOTROM']) vi.stubEnv(name, scratchFile('a.bin', 'text'));
  await expect(boot('servos')).rejects.toThrow("RP2040_BOOTROM is not an RP2040's boot ROM");
  await expect(launchOn(loadRig('servos'), 'chip', () => {}, 'pico')).rejects.toThrow(/--cpu .* give only one/);
});
