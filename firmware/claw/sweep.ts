import type { TwoLinkPose } from '../arm/two-link.ts';
import type { Job } from '../core/jobs.ts';
import { gapMm, type Situation } from './scene.ts';

/** Room that every checked pose must leave. */
export const MARGIN_MM = 2;
/** Between two checked poses the gap can dip by this much. */
const DIP_MM = 0.5;
/** A prize may rest against another. From inside the margin the gap must grow by this much at every look. */
const ESCAPE_MM = 0.1;
const MDEG_PER_RADIAN = 57296;

/**
 * Whether both joints can turn evenly from one pose to the other. No point of the arm moves faster than the
 * tip can, so each look at the gap says how far ahead the next one may be.
 */
export function sweep(
  situation: Situation,
  from: TwoLinkPose,
  to: TwoLinkPose,
  then: (clear: boolean) => Job | undefined,
): Job {
  const links = situation.scene.links;
  const shoulderTurn = to[0] - from[0];
  const elbowTurn = to[1] - from[1];
  const travelMm =
    (Math.abs(shoulderTurn) * (links[0] + links[1]) + Math.abs(elbowTurn) * links[1]) / MDEG_PER_RADIAN;
  let progress = 0;
  let neededMm = -ESCAPE_MM;

  function look(): Job | undefined {
    const gap = gapMm(situation, [
      from[0] + Math.round(shoulderTurn * progress),
      from[1] + Math.round(elbowTurn * progress),
    ]);
    if (gap < neededMm) return then(false);
    if (progress === 1) return then(true);
    const ahead = Math.min(1 - progress, (Math.max(0, gap - MARGIN_MM) + DIP_MM) / travelMm);
    neededMm = Math.min(MARGIN_MM, gap + (ESCAPE_MM * ahead * travelMm) / DIP_MM);
    progress = ahead === 1 - progress ? 1 : progress + ahead;
    return look;
  }

  return look;
}
