export type Cancel = () => void;

export interface Clock {
  /** Seconds from an arbitrary origin. */
  now(): number;
  every(periodMs: number, action: () => void): Cancel;
  /** With a delay of 0, runs as soon as the timers that are due have had their turn. */
  after(delayMs: number, action: () => void): Cancel;
  /** Blocks. Only for the microseconds that a datasheet asks for. */
  pause(durationUs: number): void;
}

/** A board's clock. */
export interface Scheduler extends Clock {
  /** As `after` with no delay and no way to cancel, which saves making two closures. */
  soon(action: () => void): void;
}

/** Hardware that makes the motors safe by itself, unless it is told in time not to. */
export interface Deadline {
  /** Moves it to so long from now. Each returns true if it had already passed, and then sets no other. */
  extend(ms: number): boolean;
  cancel(): boolean;
}
