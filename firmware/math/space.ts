import { atan2 } from './trig.ts';

export type Vector = [x: number, y: number, z: number];
/** A rotation, of unit length. */
export type Quaternion = [x: number, y: number, z: number, w: number];

export const DEG_PER_RADIAN = 57.29578;

/** `a` plus so many times `b`. */
export function plus(a: Vector, b: Vector, times: number): Vector {
  return [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
}

export function minus(a: Vector, b: Vector): Vector {
  return [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
}

export function scaled(a: number[], times: number): Vector {
  return [a[0] * times, a[1] * times, a[2] * times];
}

export function dot(a: number[], b: number[]): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: number[], b: number[]): Vector {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

export function size(a: number[]): number {
  return Math.sqrt(dot(a, a));
}

/**
 * A turn about a unit axis. A Pico's `Math.sin` is off by up to 5e-5, which adds up along a chain, so this
 * goes by the tangent of the quarter angle, from a Padé approximant that is good to 2e-8.
 */
export function turnAbout(axis: Vector, angleDeg: number): Quaternion {
  const quarter = (angleDeg - 360 * Math.round(angleDeg / 360)) / DEG_PER_RADIAN / 4;
  const square = quarter * quarter;
  const tangent = (quarter * (945 - square * (105 - square))) / (945 - square * (420 - square * 15));
  const twice = 2 / (1 + tangent * tangent);
  const sine = tangent * twice;
  return [axis[0] * sine, axis[1] * sine, axis[2] * sine, twice - 1];
}

/** Turns by `b`, and then by `a`. */
export function compose(a: Quaternion, b: Quaternion): Quaternion {
  const [i, j, k, w] = a;
  const [x, y, z, s] = b;
  return [
    w * x + i * s + j * z - k * y,
    w * y + j * s + k * x - i * z,
    w * z + k * s + i * y - j * x,
    w * s - i * x - j * y - k * z,
  ];
}

export function inverse(turn: Quaternion): Quaternion {
  return [-turn[0], -turn[1], -turn[2], turn[3]];
}

/** Written out, since calls of `cross` and `plus` would take twice the time that a piece of a job may. */
export function rotated(turn: Quaternion, a: Vector): Vector {
  const [i, j, k, w] = turn;
  const [x, y, z] = a;
  const p = 2 * (j * z - k * y);
  const q = 2 * (k * x - i * z);
  const r = 2 * (i * y - j * x);
  return [x + w * p + j * r - k * q, y + w * q + k * p - i * r, z + w * r + i * q - j * p];
}

/** A turn, taken the short way, as its axis times its angle in radians. */
export function twistOf(turn: Quaternion): Vector {
  const sine = size(turn);
  // The series is finer than `atan2` where the angle is small.
  const ratio = sine < 0.1 ? 1 + (sine * sine) / 6 : atan2(sine, Math.abs(turn[3])) / 1000 / DEG_PER_RADIAN / sine;
  return scaled(turn, turn[3] < 0 ? -2 * ratio : 2 * ratio);
}
