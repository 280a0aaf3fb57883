import { angleRefusal } from '../../hal/drivers/angle-limits.ts';
import { refuse, type Refusal } from '../../hal/ports/outcome.ts';
import type { Job, Then } from '../core/jobs.ts';
import { clamp } from '../math/clamp.ts';
import { minus, plus, size, type Vector } from '../math/space.ts';
import { toMdeg } from '../math/trig.ts';
import type { Aim, Orientation } from './aim.ts';
import { place, type Chain } from './chain.ts';
import { nearestTo, type Surroundings } from './clearance.ts';
import type { Target } from './solvers/problem.ts';
import { sweep } from './sweep.ts';
import { angleAt, through, timed, type Pose, type Rates, type Trajectory } from './trajectory.ts';

export interface MoveSettings {
  chain: Chain;
  names: string[];
  rates: Rates;
  surroundings: Surroundings;
  toleranceMm: number;
}

export type Solved = { ok: true; pose: Pose } | Refusal;
export type Move = { ok: true; trajectory: Trajectory } | Refusal;

/** Each checks a whole move against the limits and the surroundings. */
export interface Moves {
  solve(from: Pose, target: Target, nearby: boolean, then: Then<Solved>): Job;
  /** The joints turn evenly. */
  turn(from: Pose, to: Pose, then: Then<Move>, overlaps?: boolean): Job | undefined;
  /** The tip goes straight. */
  line(from: Pose, to: Vector, orientation: Orientation | undefined, then: Then<Move>): Job;
}

/** A line is solved at points this far apart, as a share of the arm's length and as a turn of the hand. */
const LEGS_A_LENGTH = 70;
const DEG_A_LEG = 3;
const MOST_LEGS = 64;
/** Near full stretch the elbow turns by up to 28° in one leg. More is a change of posture. */
const JUMP_MDEG = 40000;

export const toDegrees = (pose: Pose): number[] => pose.map((angle) => angle / 1000);

export function createMoves(settings: MoveSettings, aim: Aim): Moves {
  const { chain, rates, surroundings } = settings;

  function check(poses: Pose[], then: Then<Move>, overlaps?: boolean): Job {
    const trajectory = through(poses, rates);
    let name = '';
    const gapAt = (progress: number): number => {
      const anglesDeg = chain.hinges.map((_, i) => angleAt(trajectory, i, progress) / 1000);
      const nearest = nearestTo(chain, surroundings, anglesDeg);
      name = nearest.name;
      return nearest.gapMm;
    };
    return sweep(gapAt, trajectory.travelMm, surroundings.marginMm, (leastMm) =>
      then(
        leastMm === undefined
          ? refuse(`it would touch ${name} on the way`)
          : {
              ok: true,
              trajectory: timed(trajectory, rates, Math.max(0, leastMm - surroundings.marginMm) + 1, overlaps),
            },
      ),
    );
  }

  function solve(from: Pose, target: Target, nearby: boolean, then: Then<Solved>): Job {
    let touched = '';
    // A nearby pose has no other to give way to, and is checked with the move.
    const allows = (anglesDeg: number[]): boolean => {
      const nearest = nearestTo(chain, surroundings, anglesDeg);
      touched ||= nearest.name;
      return nearest.gapMm >= surroundings.marginMm;
    };
    const problem = { chain, target, fromDeg: toDegrees(from), tolerance: settings.toleranceMm, nearby };
    return aim.solver(nearby ? problem : { ...problem, allows }, ({ ok, anglesDeg, offMm, offDeg }) => {
      if (ok) return then({ ok, pose: anglesDeg.map(toMdeg) });
      const off =
        offMm > settings.toleranceMm ? Math.ceil(offMm * 10) / 10 + ' mm' : Math.ceil(offDeg) + ' degrees';
      return then(
        refuse(touched ? `it would touch ${touched}` : `out of reach; the best pose found is ${off} off`),
      );
    });
  }

  return {
    solve,
    turn(from, to, then, overlaps) {
      for (let i = 0; i < to.length; i++) {
        const refusal = angleRefusal(to[i] / 1000, chain.hinges[i].limitsDeg);
        if (refusal) return then(refuse(`${settings.names[i]}: ${refusal.reason}`));
      }
      return check([from, to], then, overlaps);
    },
    line(from, to, orientation, then) {
      const start = place(chain, toDegrees(from));
      const run = minus(to, start.tip);
      const turning = aim.turning(from, start, orientation);
      const wanted = Math.max((size(run) * LEGS_A_LENGTH) / chain.lengthMm, Math.abs(turning.turnDeg) / DEG_A_LEG);
      const legs = clamp(Math.round(wanted), 2, MOST_LEGS);
      const poses = [from];

      function next(): Job {
        const last = poses[poses.length - 1];
        const part = poses.length / legs;
        const position = plus(start.tip, run, part);
        const stuck = (): Job | undefined =>
          then(refuse(`the line cannot be followed at ${position.map(Math.round).join(', ')}`));
        return solve(last, { ...turning.at(part), position }, true, (solved) => {
          if (!solved.ok || solved.pose.some((angle, i) => Math.abs(angle - last[i]) > JUMP_MDEG)) return stuck();
          return poses.push(solved.pose) > legs ? check(poses, then) : next;
        });
      }

      return next;
    },
  };
}
