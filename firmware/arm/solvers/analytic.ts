import type { Job, Then } from '../../core/jobs.ts';
import { dot, minus, size } from '../../math/space.ts';
import { toMdeg } from '../../math/trig.ts';
import { fitAngle, nearestLegal } from '../chain.ts';
import { REACH } from '../two-link.ts';
import { candidatesOf, LEAST_BEND, postureOf, shortWay, type Plane } from './plane.ts';
import { attempt, isAllowed, type Attempt, type Problem, type Solution, type Solver } from './problem.ts';

const WRIST_STEP_MDEG = 2000;
/** A pose that misses by less than this many units or millidegrees may be within the tolerance. */
const NEARLY = 200;
const MOST_WRIST_STEPS = 180;

interface Option {
  anglesDeg: number[];
  miss: number;
  travel: number;
}

/**
 * Takes the legal pose nearest the present one. With a wrist and no pitch asked for, the first iteration keeps the
 * present pitch, and later ones hold the wrist: as it is, then further and further to either side.
 */
function solve(plane: Plane, problem: Problem, then: Then<Solution>): Job {
  const { chain, target } = problem;
  const fromDeg = nearestLegal(chain, problem.fromDeg);
  const from = fromDeg.map(toMdeg);
  const posture = postureOf(plane, from);
  const away = minus(target.position, plane.originMm);
  const point = plane.frame.map((direction) => Math.round(dot(direction, away)));
  const isFar = size(point) > REACH + NEARLY;
  const hasWrist = plane.links.length > 2;
  const pitch = target.pitchDeg === undefined ? posture.pitch : toMdeg(target.pitchDeg);
  const isFree = hasWrist && target.pitchDeg === undefined;
  const most = !isFree ? 1 : isFar || problem.nearby || !plane.links[2].length ? 2 : 2 + MOST_WRIST_STEPS;
  let iterations = 0;
  let best: Option | undefined;

  function optionsOf(held: number, isPitch: boolean): Option[] {
    return candidatesOf(plane, point, from, held, isPitch)
      .filter(({ side }) => !problem.nearby || side * posture.elbow > -LEAST_BEND / 2)
      .map(({ angles, short }) => {
        const option: Option = { anglesDeg: [], miss: short, travel: 0 };
        chain.hinges.forEach((hinge, i) => {
          const angleDeg = fitAngle(hinge, (from[i] + shortWay(angles[i] - from[i])) / 1000);
          option.anglesDeg.push(angleDeg);
          option.miss += Math.abs(shortWay(toMdeg(angleDeg) - angles[i]));
          option.travel += Math.abs(angleDeg - fromDeg[i]);
        });
        return option;
      });
  }

  function measure(anglesDeg: number[]): Attempt {
    const result = attempt(problem, anglesDeg);
    result.iterations = iterations;
    if (target.pitchDeg !== undefined)
      result.offDeg = Math.abs(shortWay(postureOf(plane, anglesDeg.map(toMdeg)).pitch - pitch)) / 1000;
    result.ok &&= result.offDeg <= problem.tolerance;
    return result;
  }

  function wristAt(step: number): number {
    // The steps are counted from straight, where the arm reaches furthest.
    if (isFar) return 0;
    const nearest = Math.round(posture.wrist / WRIST_STEP_MDEG);
    return step ? (nearest + (step >> 1) * (step & 1 ? -1 : 1)) * WRIST_STEP_MDEG : posture.wrist;
  }

  function next(): Job | undefined {
    const options = iterations ? optionsOf(wristAt(iterations - 1), false) : optionsOf(pitch, hasWrist);
    iterations++;
    while (options.length) {
      const nearest = options.reduce((a, b) => (b.travel < a.travel ? b : a));
      options.splice(options.indexOf(nearest), 1);
      if (!best || nearest.miss < best.miss) best = nearest;
      const result = nearest.miss < NEARLY && measure(nearest.anglesDeg);
      if (result && result.ok && isAllowed(problem, result.anglesDeg)) return then(result);
    }
    if (iterations < most) return next;
    const result = measure(best ? best.anglesDeg : fromDeg);
    result.ok &&= isAllowed(problem, result.anglesDeg);
    return then(result);
  }

  return next;
}

/** The closed form, for a position and perhaps a pitch. */
export function analytic(plane: Plane): Solver {
  return (problem, then) => solve(plane, problem, then);
}
