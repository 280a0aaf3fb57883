// Runs a kernel's bytes on rp2040js, an emulator that owes nothing to the simulator's translator.
import { RP2040 } from 'rp2040js';
import { STACK_BYTES } from '../../sim/thumb/instruction.ts';

const RAM = 0x20000000;
const GUARD_BYTES = 1024;
const GUARD = Buffer.alloc(GUARD_BYTES, 0xa5);
const CALLER = 0x10000000;
const MOST_INSTRUCTIONS = 20_000_000;
const SAVED = [4, 5, 6, 7, 8, 9, 10, 11];
let chip;

/**
 * A function that runs the code, and throws if the code writes outside its array and its stack, or loses a register of its caller's.
 * The code and the array move between calls, as they can on a board.
 */
export function emulated(bytes) {
  // A chip takes milliseconds to make, and keeps nothing from one call to the next.
  chip ??= new RP2040();
  const { core, sram } = chip;
  const code = Buffer.from(bytes, 'latin1');
  const complain = (_, message) => {
    throw new Error(message);
  };
  chip.logger = { debug() {}, info() {}, warn: complain, error: complain };
  let calls = 0;

  return (memory, method, a = 0, b = 0) => {
    const array = new Uint8Array(memory.buffer, memory.byteOffset, memory.byteLength);
    const shift = 4 * (calls++ % 7);
    const [stackAt, codeAt, arrayAt] = [0x1000, 0x2000 + shift, 0x8000 - shift];
    const areas = [
      [stackAt, STACK_BYTES],
      [codeAt, code.length],
      [arrayAt, array.length],
    ];
    const guards = areas.flatMap(([at, length]) => [at - GUARD_BYTES, at + length]);
    for (const at of guards) sram.set(GUARD, at);
    sram.set(code, codeAt);
    sram.set(array, arrayAt);
    for (let register = 2; register < 13; register++) core.registers[register] = 0x5eed0000 + register;
    core.registers.set([RAM + arrayAt, method, a, b]);
    core.SP = RAM + stackAt + STACK_BYTES;
    core.LR = CALLER | 1;
    core.PC = RAM + codeAt;

    for (let count = 0; core.PC !== CALLER; count++) {
      if (count === MOST_INSTRUCTIONS) throw new Error('the kernel does not return');
      core.executeInstruction();
    }

    const holds = (at, expected) => expected.equals(sram.subarray(at, at + expected.length));
    if (!guards.every((at) => holds(at, GUARD)) || !holds(codeAt, code))
      throw new Error('the kernel wrote outside its array and its stack');
    if (core.SP !== RAM + stackAt + STACK_BYTES || SAVED.some((r) => core.registers[r] !== 0x5eed0000 + r))
      throw new Error("the kernel did not restore its caller's registers");
    array.set(sram.subarray(arrayAt, arrayAt + array.length));
    return core.registers[0] | 0;
  };
}
