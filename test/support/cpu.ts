import { onTestFinished } from 'vitest';
import { BOARDS } from '../../board-profiles/boards/index.ts';
import { Cpu } from '../../sim/cpu/cpu.ts';
import { ENGINES } from '../../sim/engines/index.ts';
import { VirtualBoard } from '../../sim/virtual-board.ts';

/** A board with no firmware, on which typed code takes time. `ms` gives what a line takes. */
export function bareBoard({ engine = 'node', cpu = 'pico', freeBlocks = 1000, storedBytes = 0 } = {}) {
  const setup = {
    profile: BOARDS[cpu],
    freeBlocks,
    bundle: { code: '0', owners: [{ name: 'typed' }], storedBytes },
  };
  const board = new VirtualBoard('0', BOARDS[cpu], ENGINES[engine], (clock) => new Cpu(setup, clock));
  onTestFinished(() => board.close());
  board.powerUp();
  function ms(line) {
    const startS = board.seconds;
    const printed = board.type(line);
    if (printed.length) throw new Error(printed.join());
    return 1000 * (board.seconds - startS);
  }
  return { board, ms, say: (line) => board.type(line).join('\n') };
}
