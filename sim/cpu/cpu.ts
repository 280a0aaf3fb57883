import type { BoardProfile } from '../../board-profiles/boards/profile.ts';
import type { SteppedClock } from '../../hal/mock/clock.ts';
import type { Request } from '../engines/engine.ts';
import * as costs from './board-costs.ts';
import { IdleLoop, type Timer } from './idle-loop.ts';
import { instrument, priced } from './instrument.ts';
import { COLLECTOR, credit, KERNELS, Ledger, type CpuReport, type Work } from './ledger.ts';
import { meterScript } from './meter.ts';
import type { Metered } from './metered.ts';
import { Natives } from './natives.ts';
import type { Owner } from './owners.ts';
import { PRICES } from './prices.ts';

export interface CpuSetup {
  /** The board whose speed is modelled. */
  profile: BoardProfile;
  bundle: Metered;
  /** The variable blocks that the running program leaves for garbage. */
  freeBlocks: number;
}

export type StartCpu = (clock: SteppedClock) => Cpu;

const TIMERS: Owner = { name: '(timers)' };
/** Espruino collects while idle if it has this long to spare, and under a twentieth of its blocks free. */
const SPARE_US = 10_000;

/** Turns what a metered program counts into time on a board's clock, and keeps the books. */
export class Cpu {
  /** To measure what planning costs: with this, nothing but an interval takes time. */
  chargesOnlyIntervals = false;
  readonly meterScript: string;
  private readonly setup: CpuSetup;
  private readonly clock: SteppedClock;
  private readonly natives: Natives;
  private readonly prices = costs.withBoardPrices(PRICES);
  private readonly nativeOwners = new Map<Request, Owner>();
  private readonly slowness: number;
  private ledger: Ledger | undefined;
  private garbageBlocks = 0;
  /** There is none while a spectator's code runs. */
  private work: Work | undefined;
  private timer: Timer | undefined;
  private counted = 0;
  /** The clock counts whole microseconds. */
  private owedUs = 0;
  private interruptOwedUs = 0;

  constructor(setup: CpuSetup, clock: SteppedClock) {
    this.setup = setup;
    this.clock = clock;
    this.natives = new Natives(setup.profile, setup.bundle.storedBytes);
    this.slowness = costs.PICO_HZ / setup.profile.clockHz;
    this.meterScript = meterScript(this.prices, setup.bundle.owners.length);
  }

  /** The figures since the first typed command, or since `startReport`. */
  report(): CpuReport {
    return (this.ledger ?? new Ledger(this.clock.nowUs)).report(this.setup.profile.name, this.clock.nowUs);
  }

  startReport(): void {
    this.ledger = new Ledger(this.clock.nowUs);
  }

  /** The loop that will run the timers of a program that is about to start. */
  boot(fireTimer: (id: number) => void): IdleLoop {
    this.garbageBlocks = 0;
    return new IdleLoop(this.clock, {
      pass: (timers) => this.spend(TIMERS, (costs.PASS_US + timers * costs.PASS_US_A_TIMER) * this.slowness),
      fire: (timer) => {
        if (this.chargesOnlyIntervals && !timer.periodUs) return fireTimer(timer.id);
        this.charge(() => {
          this.spend(TIMERS, costs.DISPATCH_US * this.slowness);
          fireTimer(timer.id);
        }, timer);
      },
      rest: (forUs) => {
        const isShort = this.setup.freeBlocks - this.garbageBlocks < this.setup.profile.variableBlocks / 20;
        if (forUs > SPARE_US && this.garbageBlocks && isShort) this.collect();
      },
    });
  }

  /** Typed code, metered. The first opens the books. */
  typed(source: string): string {
    this.ledger ??= new Ledger(this.clock.nowUs);
    return priced(instrument(source), this.prices);
  }

  /** The program's time is charged only within this. */
  charge(run: () => void, timer?: Timer): void {
    const work: Work = { startUs: this.clock.nowUs, endUs: 0, spent: new Map() };
    [this.work, this.timer, this.counted] = [work, timer, 0];
    try {
      run();
    } finally {
      this.work = undefined;
    }
    work.endUs = this.clock.nowUs;
    this.ledger?.add(work);
  }

  /** Lets the time pass that the program has taken to get to this request, and that the request takes. */
  reach(request: Request, instructions: number, text: string, a: number, b: number): void {
    const { work, timer } = this;
    // As without a meter, so that a loop that waits on the clock ends.
    if (!work) return this.clock.pause(request === 'getTime' ? 1 : 0);
    const usAnInstruction = costs.PICO_US_AN_INSTRUCTION * this.slowness;
    this.pass((instructions - this.counted) * usAnInstruction);
    this.counted = instructions;
    if (request === 'idle') {
      const numbers = text ? text.split(',') : [];
      for (let i = 0; i < numbers.length; i += 2)
        credit(work.spent, this.setup.bundle.owners[Number(numbers[i])], Number(numbers[i + 1]) * usAnInstruction);
    } else if (request === 'litter') {
      if (this.ledger && (this.garbageBlocks += a) >= this.setup.freeBlocks) this.collect();
    } else if (request === 'feedWatchdog') {
      if (timer?.periodUs) work.tick = { dueUs: timer.dueUs, periodUs: timer.periodUs };
    } else
      this.spend(this.ownerOf(request), this.natives.microseconds(request, text, a, b), request === 'storeWrite');
  }

  spendCycles(cycles: number): void {
    if (this.work) this.spend(KERNELS, (cycles * 1e6) / this.setup.profile.clockHz);
  }

  /** For the end of an interrupt that began then, and has so far taken only the time of its waits. */
  spendInterrupt(startUs: number, cycles: number): void {
    this.interruptOwedUs += ((cycles + costs.TIMER_TASK_CYCLES) * 1e6) / this.setup.profile.clockHz;
    const wholeUs = Math.floor(this.interruptOwedUs);
    this.interruptOwedUs -= wholeUs;
    this.clock.nowUs += wholeUs;
    this.ledger?.addInterrupt(this.clock.nowUs - startUs);
  }

  private ownerOf(request: Request): Owner {
    if (request === 'callCore') return KERNELS;
    if (!this.nativeOwners.has(request)) this.nativeOwners.set(request, { name: `(${request})` });
    return this.nativeOwners.get(request)!;
  }

  private collect(): void {
    const startUs = this.clock.nowUs;
    this.garbageBlocks = 0;
    this.spend(COLLECTOR, costs.COLLECT_US_A_BLOCK * this.setup.profile.variableBlocks * this.slowness);
    this.ledger?.addCollection(startUs, this.clock.nowUs);
  }

  /** A write to flash `stalls` the interrupts too. */
  private spend(owner: Owner, us: number, stalls = false): void {
    if (!us) return;
    if (this.work) credit(this.work.spent, owner, us);
    else this.ledger?.addAside(owner, us);
    this.pass(us, stalls);
  }

  private pass(us: number, stalls = false): void {
    const wholeUs = Math.floor((this.owedUs += us));
    this.owedUs -= wholeUs;
    if (stalls) this.clock.stallUntil(this.clock.nowUs + wholeUs);
    else this.clock.work(wholeUs);
  }
}
