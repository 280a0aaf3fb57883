import { cross, DEG_PER_RADIAN, minus, scaled } from '../../math/space.ts';
import { fitAngle } from '../chain.ts';
import { errorOf, iterate, TWIST_WEIGHT } from './iterate.ts';
import type { Attempt, Problem, Solver } from './problem.ts';

const DAMPING = 0.1;
/** Keeps the equations solvable where the arm is singular and the error is nearly nothing. */
const LEAST_DAMPING = 1 / 1e9;

function sumOfProducts(a: number[], b: number[]): number {
  return a.reduce((sum, value, i) => sum + value * b[i], 0);
}

/** The turns, in radians, that minimise |J·turns − error|² + damping·|turns|², given the columns of J. */
function leastSquares(columns: number[][], error: number[], damping: number): number[] {
  const count = columns.length;
  const rows = columns.map((column, i) =>
    columns.concat([error]).map((other, j) => sumOfProducts(column, other) + (i === j ? damping : 0)),
  );
  // The matrix is positive definite, so elimination needs no pivoting.
  rows.forEach((pivot, i) =>
    rows.forEach((row) => {
      const factor = row[i] / pivot[i];
      if (row !== pivot) for (let j = i; j <= count; j++) row[j] -= factor * pivot[j];
    }),
  );
  return rows.map((row, i) => row[count] / row[i]);
}

function step(problem: Problem, now: Attempt, caution: number): number[] {
  const { hinges, lengthMm } = problem.chain;
  const { axes, places, tip } = now.placing;
  const weigh = (shift: number[], twist: number[]): number[] =>
    scaled(shift, 1 / lengthMm).concat(problem.target.quaternion ? scaled(twist, TWIST_WEIGHT) : []);
  const columns = axes.map((axis, i) => weigh(cross(axis, minus(tip, places[i])), axis));
  const error = errorOf(problem, now);
  const damping = (DAMPING * error * error + LEAST_DAMPING) * caution;
  for (;;) {
    const turns = leastSquares(columns, weigh(now.shift, now.twist), damping);
    const anglesDeg = hinges.map((hinge, i) => fitAngle(hinge, now.anglesDeg[i] + turns[i] * DEG_PER_RADIAN));
    // A joint that presses on its limit is dropped, and the others share its work.
    const pressing = turns.findIndex(
      (turn, i) =>
        turn && anglesDeg[i] === now.anglesDeg[i] && anglesDeg[i] === hinges[i].limitsDeg[turn > 0 ? 1 : 0],
    );
    if (pressing < 0) return anglesDeg;
    columns[pressing].fill(0);
  }
}

/** Damped least squares, for position and orientation. */
export const dls: Solver = (problem, then) =>
  iterate({ mostIterations: problem.target.quaternion ? 400 : 150, patience: 2, step }, problem, then);
