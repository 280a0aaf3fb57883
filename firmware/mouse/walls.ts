import type { WallSensor } from '../../hal/drivers/wall-sensors.ts';

/** A sensor's place on the mouse, and what its readings are worth. */
export interface Mounting {
  aheadUm: number;
  leftUm: number;
  /** Of the beam's angle to the left. */
  cos: number;
  sin: number;
  /** What it reads from the centre of a cell with a wall on its side. */
  centredMm: number;
  /** It may be saturated if it reads less. */
  leastMm: number;
  /** Whether a slanting wall seems further than it is. */
  slants: boolean;
  /** For a sensor that knows only near from far, the distance at which it switches. Otherwise 0. */
  switchUm: number;
}

export interface Eye extends Mounting {
  sensor: WallSensor;
  /** From calibration: the true distance over the one that it reads. */
  gain: number;
  /** Its last three readings, the latest first. */
  mm: number;
  lastMm: number;
  olderMm: number;
}

export const EYE_NAMES = ['left', 'frontLeft', 'frontRight', 'right'] as const;
/** In the order of their names. */
export type Eyes = Eye[];

export const RIGHT_WALL = 2;
export const LEFT_WALL = 8;
export const SIDE_WALLS = RIGHT_WALL | LEFT_WALL;

const NOTHING_MM = 999;
/** A wall may read this much further than it should and still count. The next one is a cell further. */
const SLACK_MM = 65;

export function mountEye(sensor: WallSensor, mounting: Mounting): Eye {
  return Object.assign({ sensor, gain: 1, mm: NOTHING_MM, lastMm: NOTHING_MM, olderMm: NOTHING_MM }, mounting);
}

export function readEye(eye: Eye): number {
  const mm = eye.sensor.distanceMm();
  eye.olderMm = eye.lastMm;
  eye.lastMm = eye.mm;
  return (eye.mm = mm < NOTHING_MM ? Math.round(mm * eye.gain) : mm);
}

/** How much further than from the centre of a cell it sees, by the middle of three readings, as one may be false. */
function beyondMm({ mm, lastMm, olderMm, centredMm }: Eye): number {
  return Math.max(Math.min(mm, lastMm), Math.min(Math.max(mm, lastMm), olderMm)) - centredMm;
}

/** The walls of the cell whose centre lies this far ahead: bit 0 ahead, bit 1 to the right, bit 3 to the left. */
export function readWalls([left, frontLeft, frontRight, right]: Eyes, toCentreMm: number): number {
  const front = (beyondMm(frontLeft) + beyondMm(frontRight)) / 2 < toCentreMm + SLACK_MM;
  // The longer a side sensor's beam, the more it is stretched by the end of a turn.
  const beside = (eye: Eye): boolean => beyondMm(eye) < SLACK_MM + eye.centredMm / 3;
  return (front ? 1 : 0) | (beside(right) ? RIGHT_WALL : 0) | (beside(left) ? LEFT_WALL : 0);
}
