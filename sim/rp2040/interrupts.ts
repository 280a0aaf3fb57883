import type { RP2040 } from 'rp2040js';

/** From exception entry to return, with any interrupt that came on top. */
export interface InterruptTime {
  /** Which of the timer's four alarms raised it. */
  alarm: number;
  count: number;
  worstUs: number;
  totalUs: number;
}

/** TIMER_IRQ_0 is the first exception after the core's own. */
const FIRST_TIMER_EXCEPTION = 16;
const ALARMS = 4;

/** Times the timer's interrupts. The emulator charges nothing for entering one, or for a miss of the flash cache. */
export class InterruptMeter {
  private readonly times = new Map<number, InterruptTime>();

  watch({ core, clock }: RP2040): void {
    const active: { alarm: number; sinceNs: number }[] = [];
    const [enter, leave] = [core.exceptionEntry.bind(core), core.exceptionReturn.bind(core)];
    core.exceptionEntry = (exception) => {
      active.push({ alarm: exception - FIRST_TIMER_EXCEPTION, sinceNs: clock.nanos });
      enter(exception);
    };
    core.exceptionReturn = (returnCode) => {
      const { alarm, sinceNs } = active.pop()!;
      if (alarm >= 0 && alarm < ALARMS) this.add(alarm, (clock.nanos - sinceNs) / 1000);
      leave(returnCode);
    };
  }

  /** Each alarm that has fired since the last call. */
  take(): InterruptTime[] {
    const times = [...this.times.values()].sort((a, b) => a.alarm - b.alarm);
    this.times.clear();
    return times;
  }

  private add(alarm: number, us: number): void {
    const time = this.times.get(alarm) ?? { alarm, count: 0, worstUs: 0, totalUs: 0 };
    time.count++;
    time.worstUs = Math.max(time.worstUs, us);
    time.totalUs += us;
    this.times.set(alarm, time);
  }
}
