import { expect, test } from 'vitest';
import { mazeWith } from '../../support/mazes.ts';
import { mouseIn, slowMouseWithSwitch, speedsOf, STOP_PIN } from '../../support/mouse.ts';

async function inCorridor(cells, options) {
  const corridor = mazeWith(1, cells, () => false, [0, 0], [[0, cells - 1]]);
  const mouse = await mouseIn(corridor, { noise: 1, ...options });
  const { clock } = mouse.board.chip;
  return {
    ...mouse,
    stick: (seconds) => clock.pause(1e6 * seconds),
    speed: () => speedsOf(mouse.world.poses.slice(-2))[0],
  };
}

/** On its way back down the corridor, which it then knows, and so drives fast. */
async function atSpeed(options) {
  const mouse = await inCorridor(16, options);
  mouse.say('mouse.run(1)');
  mouse.advanceUntil(() => mouse.world.poses.at(-1)[2] > 2700);
  mouse.advanceUntil(() => mouse.world.poses.at(-1)[2] < 2300);
  return mouse;
}

test('a prompt that is kept busy for 0.3 s at a time does the mouse no harm', async () => {
  const { board, world, stick, say } = await atSpeed();
  while (say('print(busy())') === 'true') {
    stick(0.3);
    board.advance(0.1);
  }
  expect([world.mishap, say('status()')]).toEqual([undefined, 'ready; finished at 0,0']);
});

test('under a stuck interpreter it brakes to a stop before the watchdog cuts its motors', async () => {
  // The second speed run along 32 cells: its path does not end of itself within the two seconds.
  const { board, world, say, waitFor, stick, speed } = await inCorridor(32);
  say('mouse.run()');
  ['sprinting', 'travelling', 'sprinting'].forEach(waitFor);
  board.advance(1.5);
  expect(speed()).toBeGreaterThan(1000);
  stick(1.9);
  expect([world.mishap, speed()]).toEqual([undefined, 0]);
});

test('its stop switch stops it while the interpreter is stuck', async () => {
  const { board, stick, speed, say } = await atSpeed({ rig: slowMouseWithSwitch() });
  board.chip.pin(STOP_PIN).drive(true);
  stick(0.03);
  expect(speed()).toBe(0);
  board.chip.pin(STOP_PIN).drive(false);
  board.advance(0.1);
  expect(say('status()')).toMatch(/^alarm 2,/);
});

test('an interrupt that is held up at speed, as by a write to flash, is an alarm', async () => {
  const { board, say } = await atSpeed();
  board.chip.clock.stallUntil(board.chip.clock.nowUs + 5000);
  board.advance(0.1);
  expect(say('status()')).toMatch(/^alarm 10, the steps were held up/);
});

test('so is a hardware timer that stops', async () => {
  const { board, say } = await atSpeed();
  board.chip.faults.timerStopped = true;
  board.advance(0.2);
  expect(say('status()')).toMatch(/^alarm 10, the hardware timer has stopped/);
});

test('defragmenting moves nothing from under the interrupt', async () => {
  const { world, say, wait } = await atSpeed();
  expect([say('E.defrag()'), wait(), world.mishap]).toEqual(['', '', undefined]);
  expect(say('status()')).toBe('ready; finished at 0,0');
});

test("on an ESP32, a stuck interpreter's drivers are disabled by a hardware deadline", async () => {
  const { board, stick, speed, say } = await atSpeed({ board: 'esp32' });
  stick(0.15);
  expect(speed()).toBe(0);
  board.advance(0.1);
  expect(say('status()')).toMatch(/^alarm 10, the steps were held up/);
});
