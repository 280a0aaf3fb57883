import type { Pose } from '../../sim/worlds/body.ts';

/** A turn to the left: a straight, a ramp of rising curvature, an arc, the ramp in reverse, and a straight. */
export interface Curve {
  angle: number;
  radiusMm: number;
  rampMm: number;
  leadInMm: number;
  leadOutMm: number;
}

export interface Sample extends Pose {
  alongMm: number;
  /** One over the radius here. */
  curvature: number;
}

/** A curve that turns by nothing. */
export function straight(mm: number): Curve {
  return { angle: 0, radiusMm: 1, rampMm: mm, leadInMm: 0, leadOutMm: 0 };
}

export function lengthOf(curve: Curve): number {
  return curve.leadInMm + curve.angle * curve.radiusMm + curve.rampMm + curve.leadOutMm;
}

/** Points about `everyMm` apart, from `start` to the curve's end. A `side` of -1 turns right. */
export function trace(curve: Curve, start: Pose, everyMm: number, side = 1): Sample[] {
  const { angle, radiusMm, rampMm, leadInMm } = curve;
  const ramped = (mm: number): number => Math.min(1, Math.max(0, mm / rampMm));
  /** The integral of `ramped`. */
  const turned = (mm: number): number => (ramped(mm) ** 2 * rampMm) / 2 + Math.max(0, mm - rampMm);
  const at = (mm: number, shape: (mm: number) => number): number =>
    (shape(mm - leadInMm) - shape(mm - leadInMm - angle * radiusMm)) / radiusMm;

  const count = Math.ceil(lengthOf(curve) / everyMm);
  const stepMm = lengthOf(curve) / count;
  let { x, y } = start;
  return Array.from({ length: count + 1 }, (_, i) => {
    const alongMm = i * stepMm;
    const heading = start.heading + side * at(alongMm, turned);
    const sample = { x, y, heading, alongMm, curvature: at(alongMm, ramped) };
    const midway = start.heading + side * at(alongMm + stepMm / 2, turned);
    x += stepMm * Math.cos(midway);
    y += stepMm * Math.sin(midway);
    return sample;
  });
}
