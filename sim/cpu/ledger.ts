import { rounded } from '../rounded.ts';
import type { Owner } from './owners.ts';

/** One run of the program, from waking to idling: a timer's callback or a typed line. */
export interface Work {
  startUs: number;
  endUs: number;
  /** Only a tick has these. */
  tick?: { dueUs: number; periodUs: number };
  /** Microseconds by owner. */
  spent: Map<Owner, number>;
}

interface Share extends Owner {
  /** In the function itself, and not in those that it calls. */
  ms: number;
}

export interface Longest {
  ms: number;
  atS: number;
  /** Where most of it went. */
  profile: Share[];
}

/** Every figure is modelled. */
export interface CpuReport {
  board: string;
  seconds: number;
  /** The share of that time in which the processor was at work, from 0 to 1. */
  load: number;
  ticks: {
    count: number;
    meanMs: number;
    worstMs: number;
    /** Those that began more than half a period after they were due. */
    late: number;
    /** By other work than an earlier tick, garbage collection aside. */
    longestWaitMs: number;
  };
  /** A core's timer, with what Espruino spends round it. `share` is of the whole time, from 0 to 1. */
  interrupts: { count: number; share: number; meanMs: number; worstMs: number };
  worstTick?: Longest;
  /** Of all work but the tick, garbage collection aside. */
  longestSlice?: Longest;
  gc: { count: number; ms: number };
  kernelMs: number;
  /** `tickMs` is the function's part of a mean tick. */
  profile: (Share & { tickMs: number })[];
}

export const COLLECTOR: Owner = { name: '(garbage collection)' };
const INTERRUPTS: Owner = { name: '(timer interrupt)' };
export const KERNELS: Owner = { name: '(native kernels)' };

const inMs = (us: number): number => rounded(us / 1000, 3);

function sharesOf(spent: Map<Owner, number>): [Owner, number][] {
  return [...spent].sort((a, b) => b[1] - a[1]);
}

function longest(work: Work | undefined, us: number): Longest | undefined {
  if (!work) return undefined;
  const profile = sharesOf(work.spent).map(([owner, spentUs]) => ({ ...owner, ms: inMs(spentUs) }));
  return { ms: inMs(us), atS: rounded(work.startUs / 1e6, 3), profile: profile.slice(0, 5) };
}

export function credit(spent: Map<Owner, number>, owner: Owner, us: number): void {
  spent.set(owner, (spent.get(owner) ?? 0) + us);
}

/** Adds up what the processor did from a moment on. */
export class Ledger {
  private readonly sinceUs: number;
  private readonly spent = new Map<Owner, number>();
  private readonly spentInTicks = new Map<Owner, number>();
  private readonly collections: { startUs: number; endUs: number }[] = [];
  private readonly ticks = { count: 0, us: 0, late: 0, longestWaitUs: 0, lastEndUs: 0 };
  private readonly interrupts = { count: 0, us: 0, worstUs: 0 };
  private worstTick: { work?: Work; us: number } = { us: 0 };
  private longestSlice: { work?: Work; us: number } = { us: 0 };

  constructor(sinceUs: number) {
    this.sinceUs = sinceUs;
  }

  /** Time spent outside any work. */
  addAside(owner: Owner, us: number): void {
    credit(this.spent, owner, us);
  }

  addInterrupt(us: number): void {
    this.interrupts.count++;
    this.interrupts.us += us;
    this.interrupts.worstUs = Math.max(this.interrupts.worstUs, us);
  }

  addCollection(startUs: number, endUs: number): void {
    this.collections.push({ startUs, endUs });
  }

  add(work: Work): void {
    for (const [owner, us] of work.spent) credit(this.spent, owner, us);
    const us = work.endUs - work.startUs;
    if (!work.tick) {
      const ownUs = us - (work.spent.get(COLLECTOR) ?? 0);
      if (ownUs > this.longestSlice.us) this.longestSlice = { work, us: ownUs };
      return;
    }
    for (const [owner, spentUs] of work.spent) credit(this.spentInTicks, owner, spentUs);
    const { ticks } = this;
    const dueUs = Math.max(work.tick.dueUs, this.sinceUs);
    ticks.count++;
    ticks.us += us;
    if (work.startUs - dueUs > work.tick.periodUs / 2) ticks.late++;
    const readyUs = Math.max(dueUs, ticks.lastEndUs);
    const waitUs = work.startUs - readyUs - this.collectingUs(readyUs, work.startUs);
    ticks.longestWaitUs = Math.max(ticks.longestWaitUs, waitUs);
    ticks.lastEndUs = work.endUs;
    if (us > this.worstTick.us) this.worstTick = { work, us };
  }

  report(board: string, nowUs: number): CpuReport {
    const { ticks, spent, interrupts } = this;
    if (interrupts.count) spent.set(INTERRUPTS, interrupts.us);
    const aTick = (us = 0): number => inMs(us / (ticks.count || 1));
    const busyUs = [...spent.values()].reduce((sum, us) => sum + us, 0);
    return {
      board,
      seconds: rounded((nowUs - this.sinceUs) / 1e6, 3),
      load: rounded(busyUs / (nowUs - this.sinceUs || 1), 3),
      ticks: {
        count: ticks.count,
        meanMs: aTick(ticks.us),
        worstMs: inMs(this.worstTick.us),
        late: ticks.late,
        longestWaitMs: inMs(ticks.longestWaitUs),
      },
      interrupts: {
        count: interrupts.count,
        share: rounded(interrupts.us / (nowUs - this.sinceUs || 1), 3),
        meanMs: inMs(interrupts.us / (interrupts.count || 1)),
        worstMs: inMs(interrupts.worstUs),
      },
      worstTick: longest(this.worstTick.work, this.worstTick.us),
      longestSlice: longest(this.longestSlice.work, this.longestSlice.us),
      gc: { count: this.collections.length, ms: inMs(spent.get(COLLECTOR) ?? 0) },
      kernelMs: inMs(spent.get(KERNELS) ?? 0),
      profile: sharesOf(spent).map(([owner, us]) => ({
        ...owner,
        ms: inMs(us),
        tickMs: aTick(this.spentInTicks.get(owner)),
      })),
    };
  }

  private collectingUs(fromUs: number, toUs: number): number {
    let us = 0;
    for (let i = this.collections.length - 1; i >= 0 && this.collections[i].endUs > fromUs; i--) {
      const { startUs, endUs } = this.collections[i];
      us += Math.max(0, Math.min(endUs, toUs) - Math.max(startUs, fromUs));
    }
    return us;
  }
}
