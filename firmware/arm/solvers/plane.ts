// The closed form. Lengths are whole units, of which the arm has `REACH`, and angles are whole millidegrees.
import { root } from '../../math/root.ts';
import type { Vector } from '../../math/space.ts';
import { atan2, cos, sin, TRIG_ONE, wrap } from '../../math/trig.ts';
import { triangleOf } from '../two-link.ts';

/** Two or three links in one plane, which a base may swing. A last hinge may roll the hand about its length. */
export interface Plane {
  /** On the base's axis. */
  originMm: Vector;
  /** The directions out, left and up, each as long as there are units in a millimetre. */
  frame: Vector[];
  /** 1 or -1 as the base's angle runs anticlockwise about up or not; 0 with no base. */
  baseSign: number;
  /** From the origin: how far left the tip lies, and how far out and up the shoulder. */
  aside: number;
  shoulder: [number, number];
  /** `zero` is the angle from the link before with the hinge at 0; `sign` is 1 if the hinge turns out toward up. */
  links: { length: number; zero: number; sign: number }[];
  /** The forearm's angle is measured from out, not from the upper link. */
  linkage?: boolean;
}

/** A pose that puts the tip on the target, or `short` of it, whatever the limits. */
export interface Candidate {
  angles: number[];
  short: number;
  /** The sign of the elbow's bend. */
  side: number;
}

/** At full stretch the elbow keeps this much bend, and so its side. It costs a 100,000th of the reach. */
export const LEAST_BEND = 500;

/** From -180° up to 180°. */
export function shortWay(angle: number): number {
  return wrap(angle + 180000) - 180000;
}

const times = (length: number, ratio: number): number => Math.round((length * ratio) / TRIG_ONE);

/** Each link's angle from the one before. */
function bendsOf(plane: Plane, angles: number[]): number[] {
  const bends = plane.links.map((link, i) => link.zero + link.sign * angles[i + Math.abs(plane.baseSign)]);
  if (plane.linkage) bends[1] -= bends[0];
  return bends;
}

/** The hand's pitch, and how the wrist and the elbow are bent. */
export function postureOf(plane: Plane, angles: number[]): { pitch: number; wrist: number; elbow: number } {
  const bends = bendsOf(plane, angles);
  let out = plane.shoulder[0];
  let direction = 0;
  bends.forEach((bend, i) => {
    direction += bend;
    out += times(plane.links[i].length, cos(direction));
  });
  return {
    pitch: shortWay(out < 0 && plane.baseSign ? 180000 - direction : direction),
    wrist: shortWay(bends[2] || 0),
    elbow: shortWay(bends[1]),
  };
}

/** Both elbows, facing the target and reaching back over the base. `held` is the hand's pitch, or the wrist's bend. */
export function candidatesOf(
  plane: Plane,
  target: number[],
  from: number[],
  held: number,
  isPitch: boolean,
): Candidate[] {
  const { links, baseSign, aside, shoulder } = plane;
  const hand = links.length > 2 ? links[2].length : 0;
  const candidates: Candidate[] = [];
  const across = target[0] * target[0] + target[1] * target[1];
  for (let facing = 1; facing >= (baseSign ? -1 : 1); facing -= 2) {
    const out = baseSign ? facing * root(Math.max(0, across - aside * aside)) : target[0];
    // Any bearing will do for a target on the base's axis.
    const base = across ? baseSign * (atan2(target[1], target[0]) - atan2(aside, out)) : from[0];
    const handAngle = isPitch && facing < 0 ? 180000 - held : held;
    const handOut = times(hand, cos(handAngle));
    const handUp = times(hand, sin(handAngle));
    // A held pitch tells where the wrist is. A held wrist makes one link of the forearm and the hand.
    const forearm = links[1].length + (isPitch ? 0 : handOut);
    const skew = isPitch ? 0 : atan2(handUp, forearm);
    const triangle = triangleOf(
      links[0].length,
      isPitch ? forearm : root(forearm * forearm + handUp * handUp),
      out - shoulder[0] - (isPitch ? handOut : 0),
      target[2] - shoulder[1] - (isPitch ? handUp : 0),
      LEAST_BEND,
    );
    for (let side = 1; side >= -1; side -= 2) {
      const upper = triangle.bearing - side * triangle.lead;
      const elbow = side * triangle.bend - skew;
      const bends = [upper, plane.linkage ? upper + elbow : elbow, isPitch ? handAngle - upper - elbow : held];
      const angles = (baseSign ? [base] : []).concat(links.map((link, i) => link.sign * (bends[i] - link.zero)));
      candidates.push({
        angles: angles.concat(from.slice(angles.length)),
        short: triangle.short,
        side: Math.sign(shortWay(elbow)),
      });
    }
  }
  return candidates;
}
