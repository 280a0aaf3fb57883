import { clamp } from '../math/clamp.ts';
import { dot, minus, plus, size, type Vector } from '../math/space.ts';

/** All that lies within `radius` of a box along the axes. A sphere is such a box of no size. */
export interface Solid {
  low: Vector;
  high: Vector;
  radius: number;
}

/** The gap from a capsule, which is all within `radius` of a segment. They are in contact unless it is above 0. */
export function capsuleToSolid(from: Vector, to: Vector, radius: number, solid: Solid): number {
  const run = minus(to, from);
  const outside = (part: number): number[] =>
    plus(from, run, part).map((value, axis) => value - clamp(value, solid.low[axis], solid.high[axis]));
  let first = 0;
  let last = 1;
  // The slope of the squared distance only rises along the segment, and is linear between the planes of the faces.
  for (let face = 0; face < 6; face++) {
    const axis = face >> 1;
    const part = run[axis] && ((face & 1 ? solid.high : solid.low)[axis] - from[axis]) / run[axis];
    if (part <= first || part >= last) continue;
    if (dot(outside(part), run) > 0) last = part;
    else first = part;
  }
  const slope = dot(outside(first), run);
  const rise = dot(outside(last), run) - slope;
  const nearest = slope >= 0 ? first : rise <= -slope ? last : first - (slope / rise) * (last - first);
  return size(outside(nearest)) - radius - solid.radius;
}

/** The same for a table, which fills all below its height. */
export function capsuleToTable(from: Vector, to: Vector, radius: number, height: number): number {
  return Math.min(from[2], to[2]) - radius - height;
}
