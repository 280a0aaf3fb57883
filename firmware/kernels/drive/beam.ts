// Walls stand on a grid, so a reading needs no map: it is held against the nearest face or corner that the grid allows.
import { root } from '../../math/root.ts';
import { CELL_UM, nearest, ONE } from './fixed.ts';
import * as at from './layout.ts';
import type { Locator } from './locator.ts';

/** Tries explanations of a reading. Each answers whether it fits, and leaves the locator ready to correct by it. */
export interface Beam {
  /** The next calls are about this sensor. */
  aim(eye: Int32Array): void;
  /** It met a face that looks east or west if `x` is 1, and north or south if it is 0. */
  metFace(readUm: number, x: number): boolean;
  /** Since the last tick it slid on or off a post, and so touched a corner. That holds whatever the sensor's gain. */
  metCorner(nearUm: number, isLeaving: boolean): boolean;
  /** Whether the last `metCorner` found it near a post at all. */
  isNearPost: boolean;
}

const HALF_WALL_UM = 6000;
/** A distance's square over its variance: the sensor's gain and the wall's colour make it 6% unsure. */
const SURENESS = 278;
const LEAST_VARIANCE = 1e6;
/** A face that is less square to the beam fades before it ends. */
const GRAZING = 18022 / ONE;
const NEAR_POST_UM = 14000;

export function createBeam(words: Int32Array, locator: Locator): Beam {
  let eye: Int32Array;
  // Where it starts, from the axle, and its direction.
  let fromX = 0;
  let fromY = 0;
  let beamX = 0;
  let beamY = 0;

  const along = (x: number, y: number): number => (x * beamX + y * beamY) | 0;

  const beam: Beam = {
    isNearPost: false,
    aim(chosen) {
      const { cos, sin } = locator;
      eye = chosen;
      fromX = (eye[at.AHEAD_UM] * cos - eye[at.ASIDE_UM] * sin) | 0;
      fromY = (eye[at.AHEAD_UM] * sin + eye[at.ASIDE_UM] * cos) | 0;
      beamX = ((eye[at.COS] * cos - eye[at.SIN] * sin) | 0) / ONE;
      beamY = ((eye[at.COS] * sin + eye[at.SIN] * cos) | 0) / ONE;
    },
    metFace(readUm, x) {
      const toward = x ? beamX : beamY;
      const square = Math.abs(toward);
      const lengthUm = eye[at.REFLECTS] ? ((readUm * root(square * ONE * ONE)) / ONE) | 0 : readUm;
      const startUm = x ? words[at.X_UM] + fromX : words[at.Y_UM] + fromY;
      const middleUm = startUm + ((toward * lengthUm) | 0) + (toward < 0 ? -HALF_WALL_UM : HALF_WALL_UM);
      // A turn swings the beam, and also changes the slant of the face, which adds half as much again.
      const swingUm = lengthUm + eye[at.REFLECTS] * (lengthUm >> 1);
      const leverUm = x ? -fromY - ((beamY * swingUm) | 0) : fromX + ((beamX * swingUm) | 0);
      locator.focus(x, 1 - x, leverUm);
      return locator.fits(
        nearest(middleUm, CELL_UM) - middleUm,
        ((square * (((lengthUm * lengthUm) / SURENESS) | 0)) | 0) + LEAST_VARIANCE,
        eye[at.SWITCH_UM] && locator.movedUm(x, 1 - x, leverUm),
      );
    },
    metCorner(nearUm, isLeaving) {
      let toX = nearest(words[at.X_UM] + fromX + ((beamX * nearUm) | 0), CELL_UM) - words[at.X_UM];
      let toY = nearest(words[at.Y_UM] + fromY + ((beamY * nearUm) | 0), CELL_UM) - words[at.Y_UM];
      const movedUm = locator.movedUm(-beamY, beamX, along(toX, toY));
      // The corner that bounds the post on its left, as the sensor sees it, or that on its right.
      const sideUm = movedUm > 0 === isLeaving ? HALF_WALL_UM : -HALF_WALL_UM;
      const cornerX = beamY < 0 ? sideUm : -sideUm;
      toX += cornerX;
      toY += beamX < 0 ? -sideUm : sideUm;
      const lengthUm = along(toX - fromX, toY - fromY);
      const missUm = along(toY - fromY, fromX - toX);
      beam.isNearPost = Math.abs(missUm + (movedUm >> 1)) < NEAR_POST_UM + (Math.abs(movedUm) >> 1);
      if (!beam.isNearPost || Math.abs(cornerX < 0 !== beamX < 0 ? beamX : beamY) <= GRAZING) return false;

      // Near the end of its range, an on/off sensor is about to lose the wall anyway.
      const isInReach = eye[at.SWITCH_UM]
        ? 25 * lengthUm + 37 * root(locator.focus(beamX, beamY, 0)) < 23 * eye[at.SWITCH_UM]
        : Math.abs(lengthUm - nearUm) < nearUm >> 2;
      locator.focus(-beamY, beamX, along(toX, toY));
      return isInReach && locator.fits(missUm, LEAST_VARIANCE, movedUm);
    },
  };
  return beam;
}
