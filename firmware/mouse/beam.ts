// Walls stand on a grid, so a reading needs no map: it is held against the nearest face or corner that the grid allows.
import type { Locator } from './locator.ts';
import { CELL_UM, HALF_WALL_UM, nearest } from './units.ts';
import type { Eye } from './walls.ts';

/** Tries explanations of a reading. Each answers whether it fits, and `correct` acts on the last one tried. */
export interface Beam {
  /** It met a face that is square to the unit vector `x, y`, which is one of the two axes. */
  metFace(eye: Eye, readUm: number, x: number, y: number): boolean;
  /** Since the last tick it slid on or off a post, and so touched a corner. That holds whatever the sensor's gain. */
  metCorner(eye: Eye, nearUm: number, leaving: boolean): boolean;
  /** Whether the last `metCorner` found it near a post at all. */
  isNearPost: boolean;
  correct(): void;
  /** Call at the end of each tick's readings. */
  remember(): void;
}

/** The standard deviation of a distance over itself, from the sensor's gain and the wall's colour. */
const SPREAD = 0.06;
const LEAST_VARIANCE = 1e6;
/** A miss of more standard deviations than the root of this is of something else. */
const GATE = 12;
/** A face that is less square to the beam fades before it ends. */
const GRAZING = 0.55;
const NEAR_POST_UM = 14000;
/** The share of an on/off sensor's range within which it is not about to lose a wall anyway. */
const SURE_RANGE = 0.92;

export function createBeam(locator: Locator): Beam {
  // Where it starts, from the axle, and its direction.
  let fromX = 0;
  let fromY = 0;
  let beamX = 0;
  let beamY = 0;
  let missUm = 0;
  let variance = 0;
  const last = { xUm: 0, yUm: 0, cos: 0, sin: 0 };

  function aim(eye: Eye, { cos, sin }: typeof last): void {
    fromX = eye.aheadUm * cos - eye.leftUm * sin;
    fromY = eye.aheadUm * sin + eye.leftUm * cos;
    beamX = eye.cos * cos - eye.sin * sin;
    beamY = eye.cos * sin + eye.sin * cos;
  }

  /** How far a point lies to the left of the beam, from this pose. */
  function leftOf(eye: Eye, pose: typeof last, xUm: number, yUm: number): number {
    aim(eye, pose);
    return (yUm - pose.yUm - fromY) * beamX - (xUm - pose.xUm - fromX) * beamY;
  }

  /** The moment lay anywhere within the last tick, in which the quantity in focus moved so far. */
  function blur(movedUm: number): void {
    missUm += movedUm / 2;
    variance += (movedUm * movedUm) / 12;
  }

  const fits = (doubt: number): boolean => missUm * missUm < GATE * (doubt + variance);

  const beam: Beam = {
    isNearPost: false,
    metFace(eye, readUm, x, y) {
      aim(eye, locator);
      const square = x * beamX + y * beamY;
      const lengthUm = eye.slants ? readUm * Math.sqrt(Math.abs(square)) : readUm;
      const spotUm = x * (locator.xUm + fromX) + y * (locator.yUm + fromY) + square * lengthUm;
      const middleUm = spotUm + Math.sign(square) * HALF_WALL_UM;
      // A turn swings the beam, and also changes the slant of the face, which adds half as much again.
      const swingUm = eye.slants ? 1.5 * lengthUm : lengthUm;
      const leverUm = y * (fromX + beamX * swingUm) - x * (fromY + beamY * swingUm);
      missUm = nearest(middleUm, CELL_UM) - middleUm;
      variance = SPREAD * SPREAD * lengthUm * lengthUm * Math.abs(square) + LEAST_VARIANCE;
      if (eye.switchUm) {
        const turn = locator.sin * last.cos - locator.cos * last.sin;
        blur(x * (locator.xUm - last.xUm) + y * (locator.yUm - last.yUm) + turn * leverUm);
      }
      return fits(locator.focus(x, y, leverUm));
    },
    metCorner(eye, nearUm, leaving) {
      aim(eye, locator);
      const postX = nearest(locator.xUm + fromX + beamX * nearUm, CELL_UM);
      const postY = nearest(locator.yUm + fromY + beamY * nearUm, CELL_UM);
      const lastUm = leftOf(eye, last, postX, postY);
      const nowUm = leftOf(eye, locator, postX, postY);
      // The corner that bounds the post on its left, as the sensor sees it, or that on its right.
      const sideUm = nowUm < lastUm === leaving ? HALF_WALL_UM : -HALF_WALL_UM;
      const cornerX = -Math.sign(beamY) * sideUm;
      const cornerY = Math.sign(beamX) * sideUm;
      const aheadUm = (postX + cornerX - locator.xUm) * beamX + (postY + cornerY - locator.yUm) * beamY;
      const lengthUm = aheadUm - fromX * beamX - fromY * beamY;
      missUm = nowUm + cornerY * beamX - cornerX * beamY;
      variance = LEAST_VARIANCE;
      blur(lastUm - nowUm);
      beam.isNearPost = Math.abs(missUm) < NEAR_POST_UM + Math.abs(lastUm - nowUm) / 2;

      const isInReach = eye.switchUm
        ? lengthUm + 1.5 * Math.sqrt(locator.focus(beamX, beamY, 0)) < eye.switchUm * SURE_RANGE
        : Math.abs(lengthUm - nearUm) < nearUm / 4;
      const square = Math.abs(cornerX * beamX < 0 ? beamX : beamY);
      return beam.isNearPost && isInReach && square > GRAZING && fits(locator.focus(-beamY, beamX, aheadUm));
    },
    correct: () => locator.correct(missUm, variance),
    remember() {
      last.xUm = locator.xUm;
      last.yUm = locator.yUm;
      last.cos = locator.cos;
      last.sin = locator.sin;
    },
  };
  return beam;
}
