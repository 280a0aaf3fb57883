import type { Cancel, Scheduler } from '../ports/clock.ts';

declare function getTime(): number;
declare function setInterval(action: () => void, periodMs: number): number;
declare function setTimeout(action: () => void, delayMs?: number): number;
declare function clearInterval(id: number): void;

/** Espruino reuses the number of a finished timer, so a late cancel would hit somebody else's. */
function startTimer(repeats: boolean, ms: number, action: () => void): Cancel {
  let live = true;
  const id = repeats
    ? setInterval(action, ms)
    : setTimeout(() => {
        live = false;
        action();
      }, ms);
  return () => {
    if (live) clearInterval(id);
    live = false;
  };
}

export function openClock(): Scheduler {
  return {
    now: getTime,
    every: startTimer.bind(undefined, true),
    after: startTimer.bind(undefined, false),
    soon: setTimeout,
    pause(durationUs) {
      const endS = getTime() + durationUs / 1e6;
      while (getTime() < endS);
    },
  };
}
