import type { Clock } from '../../hal/ports/clock.ts';
import type { Prompt } from '../../hal/ports/system.ts';
import type { StoredRecord } from './record.ts';
import { createShutdown, type Shutdown } from './shutdown.ts';
import type { Update } from './tick.ts';

/** Something that moves. */
export interface Part {
  update: Update;
  /** Makes its outputs safe at once. */
  halt(): void;
  isBusy(): boolean;
  /** A few words for `status()`. */
  describe(): string;
}

/** What an entry file hangs its parts on. */
export interface Robot {
  clock: Clock;
  prompt: Prompt;
  shutdown: Shutdown;
  parts: Part[];
  updates: Update[];
  /** `status()` names any trouble with these. */
  records: StoredRecord[];
  /** The lines of `help()`. */
  help: string[];
  add(part: Part): void;
  /** `check` trips the shutdown if it finds a fault. It runs every so many ticks, and on `resume()`. */
  watch(everyTicks: number, check: () => void): void;
  resume(): void;
}

export function createRobot(clock: Clock, prompt: Prompt): Robot {
  const shutdown = createShutdown();
  const parts: Part[] = [];
  const updates: Update[] = [];
  const checks: (() => void)[] = [];
  return {
    clock,
    prompt,
    shutdown,
    parts,
    updates,
    records: [],
    help: [],
    add(part) {
      parts.push(part);
      updates.push(part.update);
      shutdown.register(part.halt);
    },
    watch(everyTicks, check) {
      let wait = 1;
      checks.push(check);
      // Checks come first, so that a fault stops the parts before they move in that tick.
      updates.unshift(() => {
        if (--wait) return;
        wait = everyTicks;
        if (!shutdown.alarm()) check();
      });
    },
    resume() {
      shutdown.clear();
      checks.forEach((check) => check());
    },
  };
}
