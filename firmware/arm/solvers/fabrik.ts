import {
  cross,
  DEG_PER_RADIAN,
  dot,
  minus,
  plus,
  rotated,
  scaled,
  size,
  turnAbout,
  type Quaternion,
  type Vector,
} from '../../math/space.ts';
import { atan2 } from '../../math/trig.ts';
import { fitAngle, place, type Placing } from '../chain.ts';
import { errorOf, iterate, LEAST_LEVER } from './iterate.ts';
import { attempt, type Attempt, type Problem, type Solver } from './problem.ts';

const MOST_STRETCH = 1024;

/** Turns the joints from `first` up to `end` about a point. */
function swing(placing: Placing, first: number, end: number, centre: Vector, turn: Quaternion): void {
  for (let i = first; i < end; i++) {
    placing.places[i] = plus(centre, rotated(turn, minus(placing.places[i], centre)), 1);
    if (i < placing.axes.length) placing.axes[i] = rotated(turn, placing.axes[i]);
  }
}

/**
 * One pass along the chain, inward if `way` is -1. Each hinge points the joints that follow it at their goals, as
 * nearly as its axis and its limits allow. A lone joint would not do: it may lie on the axis.
 */
function reach(problem: Problem, placing: Placing, anglesDeg: number[], goals: Vector[], way: number): void {
  const { hinges, lengthMm } = problem.chain;
  const count = hinges.length;
  for (let i = way > 0 ? 0 : count - 1; i >= 0 && i < count; i += way) {
    const axis = placing.axes[i];
    const centre = placing.places[i];
    const [first, end] = way > 0 ? [i + 1, count + 1] : [0, i];
    let sine = 0;
    let cosine = (lengthMm * LEAST_LEVER) ** 2;
    for (let j = first; j < end; j++) {
      const lever = cross(axis, minus(placing.places[j], centre));
      const goal = minus(goals[j], centre);
      sine += dot(lever, goal);
      cosine += dot(lever, cross(axis, goal));
    }
    const angleDeg = fitAngle(hinges[i], anglesDeg[i] + (way * atan2(sine, cosine)) / 1000);
    swing(placing, first, end, centre, turnAbout(axis, way * (angleDeg - anglesDeg[i])));
    anglesDeg[i] = angleDeg;
  }
}

/** The tip is put on the target. It may turn freely there, unless the target has an orientation. */
function pinToTarget(problem: Problem, now: Attempt): Placing {
  const position = problem.target.position;
  const before = now.placing.places;
  const placing = {
    ...now.placing,
    places: before.map((at) => plus(at, now.shift, 1)),
    axes: now.placing.axes.slice(),
  };
  let twist = now.twist;
  if (!problem.target.quaternion) {
    let inertia = (problem.chain.lengthMm * LEAST_LEVER) ** 2;
    before.forEach((at, i) => {
      const lever = minus(placing.places[i], position);
      twist = plus(twist, cross(lever, minus(at, position)), 1);
      inertia += dot(lever, lever);
    });
    twist = scaled(twist, 1 / inertia);
  }
  const radians = size(twist);
  if (radians)
    swing(placing, 0, before.length, position, turnAbout(scaled(twist, 1 / radians), radians * DEG_PER_RADIAN));
  return placing;
}

function step(problem: Problem, now: Attempt, caution: number): number[] {
  const reached = now.anglesDeg.slice();
  const hung = pinToTarget(problem, now);
  reach(problem, hung, reached, now.placing.places, -1);
  reach(problem, place(problem.chain, reached), reached, hung.places, 1);
  const stretched = (times: number): Attempt =>
    attempt(
      problem,
      now.anglesDeg.map((from, i) => fitAngle(problem.chain.hinges[i], from + (reached[i] - from) * times)),
    );
  let best = stretched(1 / caution);
  // Near full stretch each pass gains very little, always the same way, so its change is doubled while that helps.
  for (let times = 2; times <= MOST_STRETCH; times *= 2) {
    const further = stretched(times / caution);
    if (errorOf(problem, further) >= errorOf(problem, best)) break;
    best = further;
  }
  return best.anglesDeg;
}

/** Reaches inward from the target and then outward from the base. A straight chain stalls, and so restarts. */
export const fabrik: Solver = (problem, then) =>
  iterate({ mostIterations: 1000, patience: 15, step }, problem, then);
