import type { Clock } from '../../hal/ports/clock.ts';
import type { Watchdog } from '../../hal/ports/system.ts';
import type { Shutdown } from './shutdown.ts';

export type Update = (elapsedUs: number) => void;

/** Longer than a 64 KB sector of an STM32's flash typically takes to erase, during which nothing runs. */
const WATCHDOG_S = 2;

/** Runs every update at a fixed rate with the measured time, and is the only thing that feeds the watchdog. */
export function startTick(
  clock: Clock,
  watchdog: Watchdog,
  shutdown: Shutdown,
  tickHz: number,
  updates: Update[],
): void {
  // A late tick, or a clock that was set, makes motion late and never makes it jump.
  const longestUs = (2e6 / tickHz) | 0;
  let lastS = clock.now();
  watchdog.start(WATCHDOG_S);
  clock.every(1000 / tickHz, () => {
    const nowS = clock.now();
    const elapsedUs = Math.max(0, Math.min(longestUs, Math.round((nowS - lastS) * 1e6)));
    lastS = nowS;
    try {
      for (let i = 0; i < updates.length; i++) updates[i](elapsedUs);
    } catch (error) {
      shutdown.fail(error);
    }
    watchdog.feed();
  });
}
