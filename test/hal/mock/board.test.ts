import { expect, test } from 'vitest';
import { createMockBoard } from '../../../hal/mock/board.ts';

test.each([
  ['PWM on a pin with no timer', 'pico', (board) => board.pwm('A4').pulse(1500), /A4 has no timer/],
  ['a pin that is not there', 'pico', (board) => board.output('B0').write(true), /has no pin B0/],
  ['an analog read of a digital pin', 'pico', (board) => board.adc('B3').read(), /B3 has no analog input/],
  ['an output on an input', 'esp32', (board) => board.output('D34').write(true), /input only/],
  ['a rate below the timer', 'rp2040', (board) => board.pulseTrain('D2').setRate(3), /cannot make 3 Hz/],
  [
    'two frequencies on one timer',
    'pico',
    (board) => [board.pwm('B4').pulse(1500), board.pulseTrain('B5').setRate(900)],
    /share TIM3, which has one frequency/,
  ],
  [
    'two duties on one channel',
    'pico',
    (board) => [board.pwm('A8').pulse(1500), board.pwm('B13').pulse(1000)],
    /share channel 1 of TIM1/,
  ],
  [
    'a fourth timer',
    'esp32',
    (board) => ['D4', 'D5', 'D13', 'D14'].map((pin) => board.pwm(pin).pulse(1500)),
    /no timer is free for D14/,
  ],
  [
    'a new frequency on a pooled timer',
    'mdbt42q',
    (board) => [50, 50, 60].map((hz, i) => board.pwm(i ? 'D15' : 'D14', hz).pulse(900)),
    /share PWM0/,
  ],
])('the board refuses %s', (_what, name, misuse, message) => {
  expect(() => misuse(createMockBoard(name))).toThrow(message);
});

test('a new rate restarts an STM32 timer, and the part of a step is lost', () => {
  const board = createMockBoard();
  const train = board.pulseTrain('B3');
  for (let tick = 0; tick < 100; tick++) {
    train.setRate(tick % 2 ? 120 : 121);
    board.advance(0.02);
  }
  // Rate × time is 241, but each tick is cut off 2.4 periods in, with the pin high.
  expect(board.pin('B3').edges).toBe(201);
});

test('traffic is recorded in order, with its time', () => {
  const board = createMockBoard();
  board.output('B3').write(true);
  board.advance(0.5);
  board.i2c('B10', 'B4').write(0x40, [1, 2]);
  expect(board.traffic).toEqual([
    { atUs: 0, kind: 'level', pin: 'B3', high: true },
    { atUs: 500000, kind: 'i2c-write', address: 0x40, bytes: [1, 2] },
  ]);
});

test('an input follows its script, unless it is stuck', () => {
  const board = createMockBoard();
  const input = board.input('B3');
  board.pin('B3').drive((seconds) => seconds >= 1);
  expect(input.read()).toBe(false);
  board.advance(1);
  expect(input.read()).toBe(true);
  board.faults.stuckPins = { B3: false };
  expect(input.read()).toBe(false);
});

test('a late timer does not shift the ones after it', () => {
  const board = createMockBoard('pico', { timerLateMs: (dueS) => (dueS === 0.04 ? 15 : 0) });
  const times = [];
  board.clock.every(20, () => times.push(board.clock.now()));
  board.advance(0.08);
  expect(times).toEqual([0.02, 0.055, 0.06, 0.08]);
});

test('an endless chain of timeouts does not stop the clock', () => {
  const board = createMockBoard();
  const again = () => board.clock.after(0, again);
  again();
  board.advance(0.001);
  expect(board.clock.now()).toBeCloseTo(0.001, 5);
});

test('a power cut leaves the rest of a file erased', () => {
  const board = createMockBoard('pico', { powerCutAfterBytes: 5 });
  board.store.write('a', 'abc');
  expect(() => board.store.write('b', 'defg')).toThrow(/power failed/);
  expect([board.store.read('a'), board.store.read('b')]).toEqual(['abc', 'de\xff\xff']);
});
