import { decode } from './decode.ts';
import { CODE_AT, CYCLES, plain, type Instruction } from './instruction.ts';

interface Step extends Instruction {
  /** The offset of the next instruction, if it can come to that without a jump. */
  next?: number;
  /** The flags that may be read before they are next written. */
  needs: number;
}

/** Every instruction that can be reached from an entry, by offset, in order. What lies between them is data. */
function explore(code: DataView, entries: number[]): Map<number, Step> {
  const steps = new Map<number, Step>();
  const offsets = new Set(entries);
  for (const at of offsets) {
    const instruction = decode(code, at);
    const step: Step = { ...(instruction ?? plain(`badInstruction(${at});`)), needs: 0 };
    if (instruction && (step.target === undefined || step.when)) offsets.add((step.next = at + 2));
    if (typeof step.target === 'number') offsets.add(step.target);
    if (step.calls) offsets.add(at + 4);
    steps.set(at, step);
  }
  return new Map([...steps].sort(([a], [b]) => a - b));
}

/** Nearly every instruction sets flags, and few of those are read. Returns which are, after a given step. */
function traceFlags(steps: Map<number, Step>, returns: number[]): (step: Step) => number {
  function wantedAfter({ next, target }: Step): number {
    const onward = [next, ...(typeof target === 'string' ? returns : [target])];
    return onward.reduce<number>((mask, at) => (at === undefined ? mask : mask | steps.get(at)!.needs), 0);
  }

  const backwards = [...steps.values()].reverse();
  for (let changed = true; changed;) {
    changed = false;
    for (const step of backwards) {
      const needs = (step.reads ?? 0) | (wantedAfter(step) & ~(step.writes ?? 0));
      changed ||= needs !== step.needs;
      step.needs = needs;
    }
  }
  return wantedAfter;
}

/** V8 optimises a longer function less well, and a much longer one not at all. */
const PART_CHARACTERS = 4000;

export interface Translation {
  /** Each is the cases of a `switch (block)` inside a loop, one for each place that is jumped to. They add to `cycles`. */
  parts: string[];
  partByBlock: number[];
  /** A jump to a register goes through `blockAt`, which is made of this. */
  blocksByAddress: Map<number, number>;
}

/** Blocks are numbered in the order of the code. `entries` are offsets in it. */
export function translate(code: DataView, entries: number[]): Translation {
  const steps = explore(code, entries);
  const returns = [...steps].filter(([, step]) => step.calls).map(([at]) => at + 4);
  const targets = [...steps.values()].map((step) => step.target).filter((target) => typeof target === 'number');
  // V8 makes a jump table of a switch only if its cases are close together.
  const starts = [...new Set([...entries, ...returns, ...targets])].sort((a, b) => a - b);
  const blocks = new Map(starts.map((at, block) => [at, block]));
  const wantedAfter = traceFlags(steps, returns);
  const parts: string[] = [];
  const partByBlock: number[] = [];
  const functions = new Set([...steps.values()].flatMap((step) => (step.calls ? [step.target] : [])));
  let cases = '';
  let owed = 0;

  for (const [at, step] of steps) {
    if (blocks.has(at)) {
      if (owed) cases += `cycles+=${owed};`;
      // A part ends between two functions if it can, so that no loop runs through two.
      if (cases.length > (functions.has(at) ? 1 : 3) * PART_CHARACTERS) {
        parts.push(`${cases}block=${blocks.get(at)};continue;`);
        cases = '';
      }
      cases += `\ncase ${blocks.get(at)}:`;
      partByBlock[blocks.get(at)!] = parts.length;
      owed = 0;
    }
    cases += step.text(wantedAfter(step));
    owed += step.cycles;
    if (step.target === undefined) continue;
    const block = typeof step.target === 'number' ? blocks.get(step.target) : `blockAt(${step.target})`;
    const jump = `cycles+=${owed + CYCLES.refill};block=${block};continue;`;
    cases += step.when ? `if(${step.when}){${jump}}` : jump;
    if (!step.when) owed = 0;
  }
  return {
    parts: [...parts, cases],
    partByBlock,
    blocksByAddress: new Map(returns.map((at) => [CODE_AT + at + 1, blocks.get(at)!])),
  };
}
