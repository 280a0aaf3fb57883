import { compose, DEG_PER_RADIAN, dot, inverse, minus, plus, rotated, scaled, size } from '../../math/space.ts';
import { atan2, cos, sin, TRIG_ONE } from '../../math/trig.ts';
import { fitAngle } from '../chain.ts';
import { analytic } from './analytic.ts';
import type { Plane } from './plane.ts';
import { attempt, isAllowed, type Attempt, type Problem, type Solver } from './problem.ts';

/** The pitch that the hand has in the target's orientation. */
function pitchDegOf(plane: Plane, { chain, target }: Problem): number {
  const [out, , up] = plane.frame.map((direction) => scaled(direction, 1 / size(direction)));
  const restMdeg = plane.links.reduce((sum, link) => sum + link.zero, 0);
  const atRest = plus(scaled(out, cos(restMdeg) / TRIG_ONE), up, sin(restMdeg) / TRIG_ONE);
  const hand = rotated(compose(target.quaternion!, inverse(chain.tipTurn)), atRest);
  const level = plus(hand, up, -dot(hand, up));
  const outward = plane.baseSign ? minus(target.position, plane.originMm) : out;
  return atan2(dot(hand, up), dot(level, outward) < 0 ? -size(level) : size(level)) / 1000;
}

/** The closed form for any target. An orientation gives the pitch, and the roll takes up what is left of it. */
export function analyticPose(plane: Plane): Solver {
  return (problem, then) => {
    const { chain, target } = problem;
    if (!target.quaternion) return analytic(plane)(problem, then);
    const roll = Math.abs(plane.baseSign) + plane.links.length;

    function rolled(anglesDeg: number[]): Attempt {
      const result = attempt(problem, anglesDeg);
      if (roll === anglesDeg.length) return result;
      const turnDeg = dot(result.twist, result.placing.axes[roll]) * DEG_PER_RADIAN;
      return attempt(
        problem,
        anglesDeg.slice(0, roll).concat(fitAngle(chain.hinges[roll], anglesDeg[roll] + turnDeg)),
      );
    }

    const serves = (result: Attempt): boolean => result.ok && isAllowed(problem, result.anglesDeg);
    const pitchDeg = plane.links.length > 2 ? pitchDegOf(plane, problem) : undefined;
    return analytic(plane)(
      {
        ...problem,
        target: { position: target.position, pitchDeg },
        allows: (anglesDeg) => serves(rolled(anglesDeg)),
      },
      ({ anglesDeg, iterations }) => {
        const result = rolled(anglesDeg);
        return then({ ...result, ok: serves(result), iterations });
      },
    );
  };
}
