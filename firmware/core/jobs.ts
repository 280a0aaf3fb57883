import type { Cancel, Clock } from '../../hal/ports/clock.ts';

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

const SLICE_S = 0.004;

/** Works in slices, and lets the tick and the prompt in between them. */
export function createWorker(clock: Clock, onError: (error: unknown) => void): Worker {
  let job: Job | undefined;
  let cancelSlice: Cancel | undefined;

  function slice(): void {
    const endS = clock.now() + SLICE_S;
    const turn = cancelSlice;
    try {
      do {
        const next: Job | undefined = job!();
        // The piece itself may have started another job, or cancelled this one.
        if (cancelSlice !== turn) return;
        job = next;
      } while (job && clock.now() < endS);
      if (job) cancelSlice = clock.after(0, slice);
    } catch (error) {
      job = undefined;
      onError(error);
    }
  }

  function cancel(): void {
    if (cancelSlice) cancelSlice();
    job = cancelSlice = undefined;
  }

  return {
    start(first) {
      cancel();
      job = first;
      cancelSlice = clock.after(0, slice);
    },
    cancel,
    isBusy: () => !!job,
  };
}
