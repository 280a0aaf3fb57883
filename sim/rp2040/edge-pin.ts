import type { SteppedClock } from '../../hal/mock/clock.ts';
import { MockPin } from '../../hal/mock/pin.ts';

/** A servo goes limp once it has missed two pulses. */
const PULSES_LAST_US = 50_000;

/** A pin of which nothing is known but its edges. */
export class EdgePin extends MockPin {
  private readonly time: SteppedClock;
  private roseUs = -Infinity;
  private widthUs = 0;

  constructor(clock: SteppedClock) {
    super(clock);
    this.time = clock;
  }

  /** That of the last pulse to end. */
  override get pulseUs(): number {
    return this.time.nowUs - this.roseUs < PULSES_LAST_US ? this.widthUs : 0;
  }

  override setLevel(level: boolean | undefined): void {
    const sinceRiseUs = this.time.nowUs - this.roseUs;
    if (level && !this.isHigh) this.roseUs = this.time.nowUs;
    if (!level && this.isHigh) this.widthUs = sinceRiseUs;
    super.setLevel(level);
  }
}
