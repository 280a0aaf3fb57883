import { root } from '../math/root.ts';
import { atan2, cos, sin, TRIG_ONE, wrap } from '../math/trig.ts';

/** Millidegrees. The elbow's angle is measured from the upper link. */
type TwoLinkPose = [shoulder: number, elbow: number];

/** Lengths are scaled so that the whole arm is this long, which keeps every square within 31 bits for a target in reach. */
export const REACH = 32000;

/** The triangle of two links and the line to a point, in millidegrees. */
export interface Triangle {
  bearing: number;
  /** From the upper link to the line. */
  lead: number;
  bend: number;
  /** How far the point is beyond full stretch, or inside the fold. The links then come as near as they can. */
  short: number;
}

/** In whole units, with the links no longer than `REACH` together. */
export function triangleOf(upper: number, lower: number, x: number, y: number, leastBend: number): Triangle {
  const squared = x * x + y * y;
  const outer = (upper + lower) * (upper + lower) - squared;
  const inner = squared - (upper - lower) * (upper - lower);
  // The half-angle form of the cosine rule stays accurate at full stretch, where the arc cosine does not.
  const bend = Math.max(leastBend, 2 * atan2(root(Math.max(0, outer)), root(Math.max(0, inner))));
  return {
    bearing: atan2(y, x),
    lead: atan2(lower * sin(bend), upper * TRIG_ONE + lower * cos(bend)),
    bend,
    short: outer < 0 ? root(squared) - upper - lower : inner < 0 ? Math.abs(upper - lower) - root(squared) : 0,
  };
}

/** The angle, give or take whole turns, that lies within the limits. */
function withinLimits(angleMdeg: number, limitsMdeg: [number, number]): number | undefined {
  const lowest = limitsMdeg[0] + wrap(angleMdeg - limitsMdeg[0]);
  return lowest <= limitsMdeg[1] ? lowest : undefined;
}

/** Every pose within the limits that puts the tip at (x, y) from the shoulder: none, one, or one for each elbow. */
export function solveTwoLink(
  linksMm: [number, number],
  limitsMdeg: [number, number][],
  xMm: number,
  yMm: number,
): TwoLinkPose[] {
  const scale = REACH / (linksMm[0] + linksMm[1]);
  const upper = Math.round(linksMm[0] * scale);
  const x = Math.round(xMm * scale);
  const y = Math.round(yMm * scale);
  const poses: TwoLinkPose[] = [];
  if (!(Math.abs(x) <= REACH && Math.abs(y) <= REACH)) return poses;
  const { bearing, lead, bend, short } = triangleOf(upper, REACH - upper, x, y, 0);
  // Rounding can put a target at full stretch, or fully folded, one unit outside.
  if (short > 1) return poses;
  for (let side = 1; side >= (bend ? -1 : 1); side -= 2) {
    const shoulder = withinLimits(bearing - side * lead, limitsMdeg[0]);
    const elbow = withinLimits(side * bend, limitsMdeg[1]);
    if (shoulder !== undefined && elbow !== undefined) poses.push([shoulder, elbow]);
  }
  return poses;
}
