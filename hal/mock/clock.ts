import type { Cancel, Clock } from '../ports/clock.ts';

interface Timer {
  dueUs: number;
  periodUs: number | undefined;
  action: () => void;
}

/** Time stands still until a test moves it. It counts whole microseconds. */
export class SteppedClock implements Clock {
  nowUs = 0;
  /** Added to the time at which a timer fires. */
  lateness: (dueUs: number) => number = () => 0;
  private readonly timers = new Set<Timer>();
  private readonly physics = new Set<Timer>();

  now = (): number => this.nowUs / 1e6;
  every = (periodMs: number, action: () => void): Cancel => this.add(this.timers, periodMs, true, action);
  after = (delayMs: number, action: () => void): Cancel => this.add(this.timers, delayMs, false, action);
  pause = (durationUs: number): void => this.blockUntil(this.nowUs + Math.ceil(durationUs));

  /** A timer of the world's, which fires on time even while the program blocks. */
  everyInWorld(periodMs: number, action: () => void): Cancel {
    return this.add(this.physics, periodMs, true, action);
  }

  /** Lets time pass in the world alone. */
  blockUntil(endUs: number): void {
    for (let next; (next = earliest(this.physics)) && next.dueUs <= endUs;) {
      this.nowUs = next.dueUs;
      next.dueUs += next.periodUs!;
      next.action();
    }
    this.nowUs = Math.max(this.nowUs, endUs);
  }

  /** Lets time pass, firing each timer in turn. */
  advance(seconds: number): void {
    const endUs = this.nowUs + Math.round(seconds * 1e6);
    for (let next; (next = earliest(this.timers)) && next.dueUs <= endUs;) {
      this.blockUntil(next.dueUs + this.lateness(next.dueUs));
      if (!this.timers.has(next)) continue;
      if (next.periodUs === undefined) this.timers.delete(next);
      else next.dueUs += next.periodUs * (1 + Math.floor((this.nowUs - next.dueUs) / next.periodUs));
      const startUs = this.nowUs;
      const known = this.timers.size;
      next.action();
      // A chain of timeouts with no delay must not keep time from ever passing.
      if (this.nowUs === startUs && next.periodUs === undefined && this.timers.size > known) this.pause(1);
    }
    this.blockUntil(endUs);
  }

  /** Forgets the program's timers, as a reset does. */
  cancelAll(): void {
    this.timers.clear();
  }

  private add(set: Set<Timer>, ms: number, repeats: boolean, action: () => void): Cancel {
    const us = Math.max(repeats ? 1 : 0, Math.round(ms * 1000) || 0);
    const timer = { dueUs: this.nowUs + us, periodUs: repeats ? us : undefined, action };
    set.add(timer);
    return () => void set.delete(timer);
  }
}

function earliest(timers: Set<Timer>): Timer | undefined {
  let first: Timer | undefined;
  for (const timer of timers) if (!first || timer.dueUs < first.dueUs) first = timer;
  return first;
}
