import { sweep } from '../arm/sweep.ts';
import { MDEG_PER_RADIAN, type Pose } from '../arm/trajectory.ts';
import type { Job, Then } from '../core/jobs.ts';
import { gapMm, type Situation } from './scene.ts';

/** Room that every checked pose must leave. */
export const MARGIN_MM = 2;

/** Checks an even turn of both joints. The result is a gap that is kept all the way, or undefined if it is blocked. */
export function sweepTurn(situation: Situation, from: Pose, to: Pose, then: Then<number | undefined>): Job {
  const links = situation.scene.links;
  const shoulderTurn = to[0] - from[0];
  const elbowTurn = to[1] - from[1];
  const travelMm =
    (Math.abs(shoulderTurn) * (links[0] + links[1]) + Math.abs(elbowTurn) * links[1]) / MDEG_PER_RADIAN;
  const gapAt = (progress: number): number =>
    gapMm(situation, [from[0] + Math.round(shoulderTurn * progress), from[1] + Math.round(elbowTurn * progress)]);
  return sweep(gapAt, travelMm, MARGIN_MM, then);
}
