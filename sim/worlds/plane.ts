export interface Vector {
  x: number;
  y: number;
}

/** A segment with a thickness; a circle is one of no length. */
export interface Capsule {
  from: Vector;
  to: Vector;
  radius: number;
}

export const plus = (a: Vector, b: Vector): Vector => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Vector, b: Vector): Vector => ({ x: a.x - b.x, y: a.y - b.y });
export const size = (a: Vector): number => Math.hypot(a.x, a.y);
export const circle = (centre: Vector, radius: number): Capsule => ({ from: centre, to: centre, radius });
export const segment = (from: Vector, to: Vector): Capsule => ({ from, to, radius: 0 });
const cross = (a: Vector, b: Vector): number => a.x * b.y - a.y * b.x;
const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y;

export function polar(length: number, degrees: number): Vector {
  return { x: length * Math.cos((degrees * Math.PI) / 180), y: length * Math.sin((degrees * Math.PI) / 180) };
}

function toAxis(point: Vector, { from, to }: Capsule): number {
  const axis = minus(to, from);
  if (dot(minus(point, from), axis) <= 0) return size(minus(point, from));
  if (dot(minus(point, to), axis) >= 0) return size(minus(point, to));
  return Math.abs(cross(axis, minus(point, from))) / size(axis);
}

/** Whether they cross, or overlap by more than `giveMm`. */
export function touch(a: Capsule, b: Capsule, giveMm = 0): boolean {
  const [alongA, alongB, between] = [minus(a.to, a.from), minus(b.to, b.from), minus(b.from, a.from)];
  const fractions = [alongB, alongA].map((axis) => cross(between, axis) / cross(alongA, alongB));
  if (fractions.every((fraction) => fraction >= 0 && fraction <= 1)) return true;
  return (
    Math.min(toAxis(a.from, b), toAxis(a.to, b), toAxis(b.from, a), toAxis(b.to, a)) < a.radius + b.radius - giveMm
  );
}
