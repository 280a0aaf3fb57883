import { clamp } from '../../math/clamp.ts';
import { cross, DEG_PER_RADIAN, dot, minus, plus, rotated, turnAbout } from '../../math/space.ts';
import { fitAngle } from '../chain.ts';
import { iterate, LEAST_LEVER, TWIST_WEIGHT } from './iterate.ts';
import type { Attempt, Problem, Solver } from './problem.ts';

/** The slope holds only near the present angle. */
const MOST_RADIANS = 0.5;
/** Each hinge undoes a little of the last one's work, which going too far by this much makes up for. */
const OVERSHOOT = 1.5;

/** From the tip inward, since turning a hinge moves none of those before it. */
function step(problem: Problem, now: Attempt, caution: number): number[] {
  const { hinges, lengthMm } = problem.chain;
  const twistLever = problem.target.quaternion ? lengthMm * TWIST_WEIGHT : 0;
  const anglesDeg = now.anglesDeg.slice();
  let tip = now.placing.tip;
  let twist = now.twist;
  for (let i = hinges.length; i--;) {
    const axis = now.placing.axes[i];
    const hingeAt = now.placing.places[i];
    const way = cross(axis, minus(tip, hingeAt));
    const slope = dot(way, minus(problem.target.position, tip)) + twistLever ** 2 * dot(axis, twist);
    // The slope is in mm² a radian. Over the lever squared it is an angle, whatever the unit of length.
    const radians = (OVERSHOOT * slope) / (dot(way, way) + twistLever ** 2 + (lengthMm * LEAST_LEVER) ** 2);
    anglesDeg[i] = fitAngle(
      hinges[i],
      anglesDeg[i] + (clamp(radians, -MOST_RADIANS, MOST_RADIANS) * DEG_PER_RADIAN) / caution,
    );
    const turnedDeg = anglesDeg[i] - now.anglesDeg[i];
    tip = plus(hingeAt, rotated(turnAbout(axis, turnedDeg), minus(tip, hingeAt)), 1);
    twist = plus(twist, axis, (360 * Math.round(turnedDeg / 360) - turnedDeg) / DEG_PER_RADIAN);
  }
  return anglesDeg;
}

/** Each hinge in turn follows the slope of the distance to the target. */
export const gradient: Solver = (problem, then) =>
  iterate({ mostIterations: 1000, patience: 15, step }, problem, then);
