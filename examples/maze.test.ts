import { createReflectiveSensor, createStepDirStepper } from 'clawmouse/hal';
import { createMockBoard, mazeWorld } from 'clawmouse/testing';
import { expect, test } from 'vitest';

const CORRIDOR = `
o---o
|   |
o   o
| S |
o---o`;

test('a mouse that watches ahead stops short of the wall', () => {
  const board = createMockBoard('pico');
  const world = board.plug(mazeWorld(CORRIDOR));
  const wheel = (step, direction, reversed) => {
    const ports = { step: board.pulseTrain(step), direction: board.output(direction), enable: board.output('B13') };
    return createStepDirStepper({ ...ports, clock: board.clock }, { reversed });
  };
  const wheels = [wheel('B3', 'B10', true), wheel('B4', 'B5', false)];
  const ahead = createReflectiveSensor(board.output('B15'), board.adc('A6'), 370);

  board.clock.every(20, () => wheels.forEach((motor) => motor.run(ahead.distanceMm() > 40 ? 1000 : 0)));
  board.advance(5);

  const [, , y] = world.poses.at(-1);
  expect(Math.abs(y - 270)).toBeLessThan(2);
  expect(world.crash).toBeUndefined();
});
