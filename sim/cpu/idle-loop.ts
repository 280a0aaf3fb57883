import type { SteppedClock } from '../../hal/mock/clock.ts';
import type { Cancel } from '../../hal/ports/clock.ts';

const LEAST_DELAY_US = 100;

export interface Timer {
  id: number;
  dueUs: number;
  periodUs: number | undefined;
}

export interface Idler {
  /** A pass over so many timers begins. */
  pass(timers: number): void;
  fire(timer: Timer): void;
  /** Nothing is due for this long. */
  rest(forUs: number): void;
}

/**
 * Espruino's timers (`jsiIdle`). A pass reads the clock once, and runs what was due by then, oldest timer first. It
 * starts again from the oldest if a timer is set or cleared. A late interval is not dropped: it runs until it has caught up.
 */
export class IdleLoop {
  private readonly clock: SteppedClock;
  private readonly idler: Idler;
  private timers: Timer[] = [];
  /** What the pass in hand has yet to look at. */
  private ahead: Timer[] = [];
  private passUs = 0;
  private cancelStep: Cancel | undefined;

  constructor(clock: SteppedClock, idler: Idler) {
    this.clock = clock;
    this.idler = idler;
  }

  start(id: number, ms: number, repeats: boolean): void {
    const us = Math.max(LEAST_DELAY_US, Math.round(ms * 1000) || 0);
    this.change([...this.timers, { id, dueUs: this.clock.nowUs + us, periodUs: repeats ? us : undefined }]);
  }

  clear(id: number): void {
    this.change(this.timers.filter((timer) => timer.id !== id));
  }

  /** Call it whenever the program has run. One timer runs at a time, so that a typed line can get in between. */
  resume(): void {
    this.cancelStep?.();
    if (!this.timers.length) return;
    const dueUs = Math.min(...this.timers.map((timer) => timer.dueUs));
    if (dueUs > this.clock.nowUs) this.idler.rest(dueUs - this.clock.nowUs);
    this.cancelStep = this.clock.after(Math.max(0, dueUs - this.clock.nowUs) / 1000, this.step);
  }

  private change(timers: Timer[]): void {
    this.timers = timers;
    this.ahead = [...timers];
  }

  private takeDue(): Timer | undefined {
    while (this.ahead.length && this.ahead[0].dueUs > this.passUs) this.ahead.shift();
    return this.ahead.shift();
  }

  private readonly step = (): void => {
    let timer = this.takeDue();
    if (!timer) {
      [this.passUs, this.ahead] = [this.clock.nowUs, [...this.timers]];
      this.idler.pass(this.timers.length);
      timer = this.takeDue();
    }
    if (timer) {
      if (!timer.periodUs) this.timers = this.timers.filter((other) => other !== timer);
      this.idler.fire(timer);
      timer.dueUs += timer.periodUs ?? 0;
    }
    this.resume();
  };
}
