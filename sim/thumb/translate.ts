import { decode } from './decode.ts';
import { CODE_AT, CYCLES, plain, type Instruction } from './instruction.ts';

interface Step extends Instruction {
  /** The offset of the next instruction, if it can come to that without a jump. */
  next?: number;
  /** The flags that may be read before they are next written. */
  needs: number;
}

/** Every instruction that can be reached from the entry, by offset, in order. What lies between them is data. */
function explore(code: Buffer): Map<number, Step> {
  const steps = new Map<number, Step>();
  const offsets = new Set([0]);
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

/**
 * The cases of a `switch (block)` inside a loop, one for each place that is jumped to. They add to `cycles`. A jump to
 * a register goes through `blockAt`, which is made of the returned map.
 */
export function translate(code: Buffer): { cases: string; blocksByAddress: Map<number, number> } {
  const steps = explore(code);
  const returns = [...steps].filter(([, step]) => step.calls).map(([at]) => at + 4);
  const targets = [...steps.values()].map((step) => step.target).filter((target) => typeof target === 'number');
  const blocks = new Map([...new Set([0, ...returns, ...targets])].map((at, block) => [at, block]));
  const wantedAfter = traceFlags(steps, returns);
  let cases = '';
  let owed = 0;

  for (const [at, step] of steps) {
    if (blocks.has(at)) {
      cases += `${owed ? `cycles+=${owed};` : ''}\ncase ${blocks.get(at)}:`;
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
  return { cases, blocksByAddress: new Map(returns.map((at) => [CODE_AT + at + 1, blocks.get(at)!])) };
}
