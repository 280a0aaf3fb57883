import type { Job, Then } from '../core/jobs.ts';

/** Between two looks the gap can dip by this much. */
const DIP_MM = 0.5;
/** From inside the margin the gap must grow by this much at every look, so the arm can only back away. */
const ESCAPE_MM = 0.1;

/**
 * Checks a move, from progress 0 to 1, in which no point of the arm goes further than `travelMm`. Each look at the
 * gap says how far ahead the next one may be. The result is a gap that is kept all the way, or undefined if it is blocked.
 */
export function sweep(
  gapAt: (progress: number) => number,
  travelMm: number,
  marginMm: number,
  then: Then<number | undefined>,
): Job {
  let progress = 0;
  let neededMm = -Infinity;
  let leastMm = Infinity;
  /** The last gap, less the travel since. Half way between this and the next gap is the worst that can have been. */
  let spentMm = Infinity;

  function look(): Job | undefined {
    const gap = gapAt(progress);
    if (gap < neededMm) return then(undefined);
    leastMm = Math.min(leastMm, gap, (gap + spentMm) / 2);
    if (progress === 1) return then(leastMm);
    const ahead = Math.min(1 - progress, (Math.max(0, gap - marginMm) + DIP_MM) / travelMm);
    neededMm = Math.min(marginMm, gap + (ESCAPE_MM * ahead * travelMm) / DIP_MM);
    spentMm = gap - ahead * travelMm;
    progress = ahead === 1 - progress ? 1 : progress + ahead;
    return look;
  }

  return look;
}
