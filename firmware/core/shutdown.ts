import { ALARM_EXCEPTION, type Alarm } from './alarms.ts';

/** The one path that danger takes. It latches, and keeps the first cause. */
export interface Shutdown {
  /** `halt` must make its output safe at once. */
  register(halt: () => void): void;
  trip(code: number, cause: string): void;
  /** For a `catch` block. */
  fail(error: unknown): void;
  alarm(): Alarm | undefined;
  clear(): void;
}

export function createShutdown(): Shutdown {
  const halts: (() => void)[] = [];
  let alarm: Alarm | undefined;

  function trip(code: number, cause: string): void {
    if (alarm) return;
    alarm = { code, cause };
    halts.forEach((halt) => {
      try {
        halt();
      } catch {
        // One broken output must not keep the others running.
      }
    });
  }

  return {
    register(halt) {
      halts.push(halt);
    },
    trip,
    fail: (error) => trip(ALARM_EXCEPTION, '' + error),
    alarm: () => alarm,
    clear() {
      alarm = undefined;
    },
  };
}
