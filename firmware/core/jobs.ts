import type { Scheduler } from '../../hal/ports/clock.ts';

/**
 * A small piece of long work, which returns the piece to do next, or nothing at the end. A planner takes
 * a `then` callback and returns a job, so that planners nest without recursion and can pause anywhere.
 */
export type Job = () => Job | undefined;

/** What a planner does with its result. */
export type Then<Result> = (result: Result) => Job | undefined;

export interface Worker {
  /** Replaces the job in hand. */
  start(job: Job): void;
  cancel(): void;
  isBusy(): boolean;
}

/** A slice ends with the first piece that ends later than this. */
const SLICE_S = 0.0015;

/** Works in slices, and lets the tick and the prompt in between them. */
export function createWorker({ now, soon }: Scheduler, onError: (error: unknown) => void): Worker {
  let job: Job | undefined;
  let isDue = false;
  let wasReplaced = false;

  function slice(): void {
    try {
      for (const endS = now() + SLICE_S; job && now() < endS;) {
        wasReplaced = false;
        const next: Job | undefined = job();
        // The piece itself may have started another job, or cancelled this one.
        if (!wasReplaced) job = next;
      }
    } catch (error) {
      job = undefined;
      onError(error);
    }
    if ((isDue = !!job)) soon(slice);
  }

  function start(first?: Job): void {
    wasReplaced = true;
    if (!(job = first) || isDue) return;
    isDue = true;
    soon(slice);
  }

  return { start, cancel: () => start(), isBusy: () => !!job };
}
