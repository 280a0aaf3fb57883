import { runsThumb } from '../../board-profiles/boards/profile.ts';
import type { Chip } from '../../hal/mock/chip.ts';
import { ChipRefusal } from '../../hal/mock/refusal.ts';
import type { Cpu } from '../cpu/cpu.ts';
import type { Answer, Request } from '../engines/engine.ts';
import type { Bus } from '../thumb/machine.ts';
import { loadTranslated, type Runner } from './runner.ts';
import { loadWasm } from './wasm.ts';

/** The compiled code that a program has loaded. It outlasts a reset, so that nothing is translated twice. */
export class Cores {
  /** Counting cycles takes the Thumb code itself. */
  load: (thumb: string, bus: Bus) => Runner;
  private readonly chip: Chip;
  private readonly cpu: Cpu | undefined;
  private readonly loaded: { thumb: string; runner: Runner }[] = [];

  constructor(chip: Chip, cpu?: Cpu) {
    this.chip = chip;
    this.cpu = cpu;
    this.load = (thumb, bus) => (cpu ? undefined : loadWasm(thumb, bus)) ?? loadTranslated(thumb, bus);
  }

  serve(request: Request, text: string, a: number, b: number, memory: Int32Array): Answer {
    if (request === 'loadCore') return this.numberOf(text);
    const [code, , method] = text.split(',').map(Number);
    const { runner } = this.loaded[code];
    const placed = runner.place(memory);
    const result = runner.run(placed, method, a, b);
    this.cpu?.spendCycles(runner.cycles);
    if (this.chip.faults.kernels === 'wrong') return result ^ 1;
    memory.set(placed);
    return result;
  }

  /** Returns a number to call it by, or why there is none. */
  private numberOf(thumb: string): number | string {
    const { profile, faults } = this.chip;
    if (!runsThumb(profile.family)) throw new ChipRefusal(`the ${profile.title} cannot run Thumb code`);
    if (faults.kernels === 'missing') return 'Function "nativeCall" not found!';
    const known = this.loaded.findIndex((each) => each.thumb === thumb);
    const bus = { peek32: () => 0, poke32() {} };
    return known < 0 ? this.loaded.push({ thumb, runner: this.load(thumb, bus) }) - 1 : known;
  }
}
