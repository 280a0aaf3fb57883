import { expect, test } from 'vitest';
import { onBothEngines } from '../../support/interpreter.ts';
import { powerUp } from '../../support/robots.ts';
import { editedRig } from '../../support/scratch.ts';

const withSteppers = () =>
  editedRig('servos', (rig) => {
    const joint = { limitsDeg: [-360, 360], speedDegPerS: 40, accelerationDegPerS2: 200 };
    const a4988 = {
      driver: 'A4988',
      step: 'A8',
      direction: 'B10',
      enable: 'B13',
      stepsPerTurn: 200,
      microsteps: 16,
    };
    rig.stopSwitch = { pin: 'B15' };
    rig.steppers = {
      table: { ...joint, motor: a4988, limitSwitch: { pin: 'B14' } },
      dial: {
        ...joint,
        motor: { driver: '28BYJ-48', coils: ['A0', 'A1', 'A2', 'A3'], stepsPerTurn: 2048, reversed: true },
      },
    };
  });

onBothEngines('a servos bundle', (engine) => {
  test('pulses nothing at power-up, and then only the servo that is told to move', async () => {
    const { board, world, say } = await powerUp('servos', { engine });
    board.advance(5);
    expect(['B3', 'B4', 'B5'].map((pin) => board.chip.pin(pin).isOutput)).toEqual([false, false, false]);
    expect(say('servos.shoulder.to(45); status()')).toBe('ok\nmoving; shoulder off, elbow off, gripper off');
    board.advance(0.3);
    expect(world.angles.shoulder).toBeCloseTo(45, 1);
    expect(say('status()')).toBe('ready; shoulder 45, elbow off, gripper off');
  });

  test('takes a raw pulse, and releases', async () => {
    const { board, say } = await powerUp('servos', { engine });
    say('servos.elbow.pulse(1234)');
    board.advance(1);
    expect(board.chip.pin('B4').pulseUs).toBeCloseTo(1234, 0);
    say('servos.elbow.release()');
    expect(board.chip.pin('B4').pulseUs).toBe(0);
  });

  test('holds on stop(), and refuses to move until resume()', async () => {
    const { board, world, say } = await powerUp('servos', { engine });
    say('servos.shoulder.to(180, 2)');
    board.advance(1.01);
    say('stop()');
    expect(say('servos.shoulder.to(0)')).toBe('error: shoulder: alarm 1, stopped; type resume()');
    expect(say('resume()')).toBe('ok');
    board.advance(2);
    expect(world.angles.shoulder).toBeCloseTo(135, 0);
    expect(board.chip.pin('B3').pulseUs).toBeGreaterThan(0);
    expect(say('servos.shoulder.to(0)')).toBe('ok');
  });

  test('has commands that work apart from their servo, and that the prompt can list', async () => {
    const { board, world, say } = await powerUp('servos', { engine });
    say('var elbowTo = servos.elbow.to, angle = servos.elbow.angle; setTimeout(function () { elbowTo(70) }, 10)');
    board.advance(1);
    expect([Math.round(world.angles.elbow), say('print(angle())')]).toEqual([70, '70']);
    expect(say('for (var key in servos.elbow) print(key)').split('\n')).toEqual(
      expect.arrayContaining(['to', 'calibrate']),
    );
  });

  test('shows a summary of the servos, and names them in help()', async () => {
    const { say } = await powerUp('servos', { engine });
    expect(say('print(servos.elbow)')).toBe('{"min":0,"max":180}');
    expect(say('help()')).toMatch(/stop\(\) resume\(\)\nservos.NAME.to.*shoulder elbow gripper$/);
  });

  test('is reset by the watchdog into a safe boot when its tick is deleted', async () => {
    const { board, say } = await powerUp('servos', { engine });
    say('servos.shoulder.to(0)');
    board.advance(10);
    expect(board.takePrinted()).toEqual([]);
    say('clearInterval()');
    board.advance(2.1);
    expect(board.takePrinted()).toEqual(['[sim] the watchdog reset the board']);
    expect([board.chip.pin('B3').isOutput, say('status()')]).toEqual([
      false,
      'ready; shoulder off, elbow off, gripper off',
    ]);
  });

  test('drives a PCA9685, names it when it falls silent, and resumes once it is back', async () => {
    const { board, world, say } = await powerUp('arm', { engine });
    say('servos.base.to(-30); servos.gripper.to(30)');
    board.advance(1);
    expect([world.angles.base, world.angles.gripper].map(Math.round)).toEqual([-30, 30]);
    board.chip.faults.silentI2c = [0x40];
    board.advance(0.3);
    expect(say('resume()')).toBe('error: alarm 5, the PCA9685 at 0x40 is silent or lost power');
    board.chip.faults.silentI2c = [];
    expect(say('resume()')).toBe('ok');
  });

  test('turns both kinds of stepper to an angle', async () => {
    const { board, world, say } = await powerUp(withSteppers(), { engine });
    say('steppers.table.to(90); steppers.dial.to(-45)');
    board.advance(3);
    expect([world.angles.table, world.angles.dial]).toEqual([90, -45]);
    expect(say('steppers.table.to(361)')).toBe('error: table: 361 is past the limit of 360 degrees');
  });

  test.each([
    ['B15', 'alarm 2, the stop switch on B15 is tripped or cut'],
    ['B14', 'alarm 6, the switch of table on B14 is tripped or cut'],
  ])('stops its steppers within a tick of a cut wire on %s, and then releases them', async (pin, alarm) => {
    const { board, world, say } = await powerUp(withSteppers(), { engine });
    say('steppers.table.to(90)');
    board.advance(1.005);
    board.chip.pin(pin).drive(undefined);
    board.advance(0.02);
    const [stoppedAt, enable] = [world.angles.table, board.chip.pin('B13')];
    expect(enable.isHigh).toBe(false);
    board.advance(1);
    expect([world.angles.table, enable.isHigh, say('resume()')]).toEqual([stoppedAt, true, `error: ${alarm}`]);
  });
});
