/** Each joint's angle, in whole millidegrees. */
export type Pose = number[];

/** For each joint. */
export interface Rates {
  speedsDegPerS: number[];
  accelerationsDegPerS2: number[];
  /** No point that the joint moves is further from it than this. */
  leversMm: number[];
}

/** A smooth way through poses. All joints speed up, run and brake together. */
export interface Trajectory {
  /** The poses, one after another. */
  points: Int32Array;
  end: Pose;
  /** No point of the arm would go further than this, even if all of the way were as fast as its fastest part. */
  travelMm: number;
  rampUs: number;
  /** When braking begins. */
  brakeUs: number;
  /** For one that may overlap the trajectory before it: how far it may stray from the way that was checked. */
  roomMm?: number;
}

export const MDEG_PER_RADIAN = 57296;
/**
 * Servos reach each frame's angle at different moments, which at worst takes the arm a quarter of that frame's
 * travel off its way. At 50 frames a second, this speed strays by 1 mm.
 */
const MM_PER_S_FOR_1_MM = 200;

/** Not yet timed. */
export function through(poses: Pose[], rates: Rates): Trajectory {
  const end = poses[poses.length - 1];
  const points = new Int32Array(poses.length * end.length);
  let travelMm = 0;
  poses.forEach((pose, k) => {
    const before = poses[k && k - 1];
    const travel = rates.leversMm.reduce((sum, lever, i) => sum + lever * Math.abs(pose[i] - before[i]), 0);
    points.set(pose, k * end.length);
    travelMm = Math.max(travelMm, (travel * (poses.length - 1)) / MDEG_PER_RADIAN);
  });
  return { points, end, travelMm, rampUs: 0, brakeUs: 0 };
}

/** Times it as fast as the joints allow, and no faster than keeps the arm within `roomMm` of its way. */
export function timed(trajectory: Trajectory, rates: Rates, roomMm: number, overlaps?: boolean): Trajectory {
  const points = trajectory.points;
  const count = trajectory.end.length;
  const legs = points.length / count - 1;
  // The curve, or the trajectory that overlaps, takes the other half of the acceleration.
  const share = legs > 1 || overlaps ? 500 : 1000;
  let cruiseS = trajectory.travelMm / (MM_PER_S_FOR_1_MM * roomMm);
  let cruiseTimesRamp = 0;
  for (let at = count; at < points.length; at++) {
    const turn = points[at] - points[at - count];
    const curve = at < 2 * count ? 0 : turn - points[at - count] + points[at - 2 * count];
    const acceleration = rates.accelerationsDegPerS2[at % count] * share;
    const legS = Math.abs(turn) / rates.speedsDegPerS[at % count] / 1000;
    cruiseS = Math.max(cruiseS, legs * legS, legs * Math.sqrt(Math.abs(curve) / acceleration));
    cruiseTimesRamp = Math.max(cruiseTimesRamp, (legs * Math.abs(turn)) / acceleration);
  }
  // Whole milliseconds, so that the last digit of a root makes no difference.
  const brakeMs = Math.round(Math.max(cruiseS, Math.sqrt(cruiseTimesRamp)) * 1000) + 1;
  trajectory.brakeUs = brakeMs * 1000;
  trajectory.rampUs = Math.ceil((cruiseTimesRamp * 1e9) / brakeMs) || 1;
  if (overlaps) trajectory.roomMm = roomMm;
  return trajectory;
}

/** From 0 to 1. */
export function progressAt(trajectory: Trajectory, us: number): number {
  const rampUs = trajectory.rampUs;
  const brakeUs = trajectory.brakeUs;
  const leftUs = Math.max(0, brakeUs + rampUs - us);
  if (us > brakeUs) return 1 - (leftUs / rampUs / brakeUs / 2) * leftUs;
  return (us < rampUs ? (us / rampUs / 2) * us : us - rampUs / 2) / brakeUs;
}

/** A quadratic B-spline: it rounds each corner, stays between the poses, and is a straight line for two. */
export function angleAt(trajectory: Trajectory, joint: number, progress: number): number {
  const points = trajectory.points;
  const count = trajectory.end.length;
  const legs = points.length / count - 1;
  const nearest = (progress * legs + 0.5) | 0;
  const past = progress * legs - nearest;
  const at = nearest * count + joint;
  const before = nearest ? points[at] - points[at - count] : points[at + count] - points[at];
  const after = nearest < legs ? points[at + count] - points[at] : before;
  return Math.round(points[at] + (past * (before + after)) / 2 + ((past * past + 0.25) * (after - before)) / 2);
}
