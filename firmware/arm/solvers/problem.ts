import type { Job, Then } from '../../core/jobs.ts';
import { DEG_PER_RADIAN, minus, size, turnBetween, type Quaternion, type Vector } from '../../math/space.ts';
import { place, type Chain, type Placing } from '../chain.ts';

export interface Target {
  position: Vector;
  quaternion?: Quaternion;
  /** For `analytic` alone: how far the hand points above the level, seen from the base. */
  pitchDeg?: number;
}

export interface Problem {
  chain: Chain;
  target: Target;
  /** The present pose, which may be outside the limits. */
  fromDeg: number[];
  /** In mm, and in degrees. */
  tolerance: number;
  /** No restart and no change of elbow: the answer must lie on from the present pose. */
  nearby?: boolean;
  /** Whether a pose that reaches the target will do. */
  allows?(anglesDeg: number[]): boolean;
}

/** The best pose found. It is always within the limits. */
export interface Solution {
  ok: boolean;
  anglesDeg: number[];
  offMm: number;
  offDeg: number;
  iterations: number;
}

export type Solver = (problem: Problem, then: Then<Solution>) => Job;

/** A pose, measured against the target. */
export interface Attempt extends Solution {
  placing: Placing;
  /** From the tip to the target, in mm and in radians. */
  shift: Vector;
  twist: Vector;
}

export function attempt(problem: Problem, anglesDeg: number[]): Attempt {
  const target = problem.target;
  const placing = place(problem.chain, anglesDeg);
  const shift = minus(target.position, placing.tip);
  const twist: Vector = target.quaternion ? turnBetween(placing.turn, target.quaternion) : [0, 0, 0];
  const offMm = size(shift);
  const offDeg = size(twist) * DEG_PER_RADIAN;
  const ok = Math.max(offMm, offDeg) <= problem.tolerance;
  return { ok, anglesDeg, offMm, offDeg, iterations: 0, placing, shift, twist };
}

export function isAllowed(problem: Problem, anglesDeg: number[]): boolean {
  return !problem.allows || problem.allows(anglesDeg);
}
