import { expect, onTestFinished, test } from 'vitest';
import { BOARDS } from '../../board-profiles/boards/index.ts';
import { ENGINES } from '../../sim/engines/index.ts';
import { VirtualBoard } from '../../sim/virtual-board.ts';
import { compile } from '../../tools/build/compile.ts';
import { inPackage } from '../../tools/paths.ts';
import { onBothEngines } from '../support/interpreter.ts';

const { code } = await compile(inPackage('test/hal/native-entry.ts'));

/** ldr r2, [r0, r1]; negs r2, r2; str r2, [r0]; movs r0, r2; bx lr */
const NEGATE = Buffer.from(Uint16Array.of(0x5842, 0x4252, 0x6002, 0x0010, 0x4770).buffer).toString('base64');

onBothEngines('a kernel', (engine) => {
  function powerUp(name = 'pico') {
    const board = new VirtualBoard(code, BOARDS[name], ENGINES[engine]);
    board.powerUp();
    onTestFinished(() => board.close());
    board.type('var memory = new Int32Array(4000); memory[3999] = 123456789');
    return { board, say: (line) => board.type(line).join('\n') };
  }

  test('changes its array, gives its result, and has its cycles counted', () => {
    const { board, say } = powerUp();
    const cycles = [];
    board.kernels.onCycles = (count) => cycles.push(count);
    expect(say(`print(load("${NEGATE}")(memory, 15996), memory[0], memory[3999])`)).toBe(
      '-123456789 -123456789 123456789',
    );
    expect(cycles).toEqual([3 + 1 + 3 + 1 + 4]);
  });

  test('that strays is reported even if the program catches it', () => {
    expect(powerUp().say(`try { load("${NEGATE}")(memory, 16000); print("went on") } catch (e) {}`)).toBe(
      'error: a kernel read at byte 16000 of an array of 16000',
    );
  });

  test('is never given an array that is not flat', () => {
    expect(powerUp().say(`load("${NEGATE}")(new Int32Array(5), 0)`)).toMatch(/needs RAM in one piece/);
  });

  test('is refused on an ESP32', () => {
    expect(powerUp('esp32').say(`load("${NEGATE}")`)).toMatch(/^error: the .* cannot run Thumb code\nUncaught/);
  });

  test('is passed over, and named, if it is wrong or missing', () => {
    const { board, say } = powerUp();
    const verdicts = [undefined, 'wrong', 'missing'].map((fault) => {
      board.chip.faults.kernels = fault;
      return say(`var failed = []; memory[1] = 5;
        print(!!tryKernel("negate", atob("${NEGATE}"), (kernel) => kernel(memory, 4) === -5, failed), failed)`);
    });
    expect(verdicts).toEqual(['true []', 'false ["negate"]', 'false ["negate"]']);
  });
});
