import { createServo } from 'clawmouse/hal';
import { createMockBoard } from 'clawmouse/testing';
import { expect, test } from 'vitest';

test('the gripper closes', () => {
  const board = createMockBoard('pico');
  const gripper = createServo(board.pwm('B5'), { limitsDeg: [20, 100], homeDeg: 90, speedDegPerS: 180 });
  board.clock.every(20, () => gripper.update(20_000));
  gripper.to(45);
  board.advance(0.5);
  expect(board.pin('B5').pulseUs).toBeCloseTo(1250, 0);
});
