import { areNumbers, isNumber } from '../../hal/ports/outcome.ts';
import { compose, DEG_PER_RADIAN, scaled, size, turnAbout, turnBetween, type Quaternion } from '../math/space.ts';
import type { Placing } from './chain.ts';
import { analytic } from './solvers/analytic.ts';
import { postureOf, shortWay, type Plane } from './solvers/plane.ts';
import type { Solver, Target } from './solvers/problem.ts';
import type { Pose } from './trajectory.ts';

/** A pitch in degrees, or a quaternion. */
export type Orientation = number | Quaternion;
type Facing = Omit<Target, 'position'>;

/** A solver, and the kind of orientation that it takes. */
export interface Aim {
  solver: Solver;
  /** Why what a person typed is not such an orientation, if it is not. */
  faultOf(orientation: unknown): string | false;
  facing(orientation?: Orientation): Facing;
  /** How far the hand turns in a straight move, and how it faces at each part of the way. */
  turning(from: Pose, start: Placing, orientation?: Orientation): { turnDeg: number; at(part: number): Facing };
}

export function aimByPitch(plane: Plane): Aim {
  return {
    solver: analytic(plane),
    faultOf: (pitch) =>
      plane.links.length < 3
        ? 'an arm with no wrist takes no pitch'
        : !(isNumber(pitch) && Math.abs(pitch) <= 180) && 'the pitch must be -180 to 180 degrees',
    facing: (pitch) => ({ pitchDeg: pitch as number | undefined }),
    turning(from, _, pitch) {
      const first = postureOf(plane, from).pitch;
      const turnDeg = pitch === undefined ? 0 : shortWay((pitch as number) * 1000 - first) / 1000;
      return { turnDeg, at: (part) => ({ pitchDeg: pitch === undefined ? pitch : first / 1000 + turnDeg * part }) };
    },
  };
}

/** With no orientation asked for, an arm of six joints or more keeps its own along a line. */
export function aimByQuaternion(solver: Solver): Aim {
  const lengthOf = (turn: number[]): number => size([size(turn), turn[3], 0]);
  const unit = (turn: Quaternion): Quaternion => turn.map((value) => value / lengthOf(turn)) as Quaternion;
  return {
    solver,
    faultOf: (turn) =>
      !(areNumbers(turn, 4) && lengthOf(turn)) && 'the orientation must be a quaternion, [x, y, z, w]',
    facing: (turn) => ({ quaternion: turn ? unit(turn as Quaternion) : undefined }),
    turning(from, start, turn) {
      const twist = turnBetween(start.turn, turn ? unit(turn as Quaternion) : start.turn);
      const axis = scaled(twist, 1 / (size(twist) || 1));
      const turnDeg = size(twist) * DEG_PER_RADIAN;
      return {
        turnDeg,
        at: (part) =>
          turn || from.length > 5 ? { quaternion: compose(turnAbout(axis, turnDeg * part), start.turn) } : {},
      };
    },
  };
}
