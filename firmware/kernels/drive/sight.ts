import { root } from '../../math/root.ts';
import { createBeam } from './beam.ts';
import * as at from './layout.ts';
import type { Locator } from './locator.ts';

/** Turns the sensors' levels into distances, and corrects the locator by what they see. */
export interface Sight {
  /** Rises with each near reading that no wall or post could give, and falls with each that one could. */
  puzzlement: number;
  /** The mouse has been put down, so what it saw before is no part of an edge. */
  isStale: boolean;
  sense(): void;
  look(): void;
  /** Those of the cell whose centre lies this far ahead. */
  walls(toCentreMm: number): number;
}

/** Further readings are too faint to steer by. */
const RANGE_MM = 170;
/** Nearer ones are sure to be of something. */
const SURE_MM = 100;
/** A reading that changes by more between two ticks has passed the end of a wall. */
const JUMP_MM = 45;
/** Readings of one wall share their error, so taking them closer together would only make the filter too sure. */
const EVERY_UM = 50000;
/** A wall may read this much further than it should and still count. The next one is a cell further. */
const SLACK_MM = 65;

function sense(eye: Int32Array): void {
  const ratio = (eye[at.STRENGTH] / Math.max(1, eye[at.LEVEL])) | 0;
  eye[at.OLDER_MM] = eye[at.LAST_MM];
  eye[at.LAST_MM] = eye[at.MM];
  eye[at.MM] = Math.min(at.NOTHING_MM, eye[at.REFLECTS] ? root(ratio) : ratio);
}

/** How much further than from the centre of a cell it sees, by the middle of three readings, as one may be false. */
function beyondMm(eye: Int32Array): number {
  const mm = eye[at.MM];
  const lastMm = eye[at.LAST_MM];
  return Math.max(Math.min(mm, lastMm), Math.min(Math.max(mm, lastMm), eye[at.OLDER_MM])) - eye[at.CENTRED_MM];
}

/** The longer a side sensor's beam, the more it is stretched by the end of a turn. */
const seesSide = (eye: Int32Array): number => +(3 * beyondMm(eye) < 3 * SLACK_MM + eye[at.CENTRED_MM]);

export function createSight(words: Int32Array, locator: Locator): Sight {
  const beam = createBeam(words, locator);
  const eyes = [0, 1, 2, 3].map((i) => words.subarray(at.EYES + i * at.EYE_WORDS));
  let firstEye = 0;

  /** A reading counts if just one of the two kinds of face explains it. */
  function lookForFace(eye: Int32Array): void {
    const readUm = eye[at.SWITCH_UM] || eye[at.MM] * 1000;
    const eastWest = beam.metFace(readUm, 1);
    const northSouth = beam.metFace(readUm, 0);
    if (eye[at.MM] < SURE_MM) sight.puzzlement = Math.max(0, sight.puzzlement + (eastWest || northSouth ? -1 : 1));
    if (eastWest === northSouth) return;
    eye[at.DUE_UM] = locator.sweptUm + EVERY_UM;
    if (eye[at.MM] < eye[at.LEAST_MM]) return;
    if (eastWest) beam.metFace(readUm, 1);
    locator.correct();
  }

  /** True if an on/off sensor has switched away from any post, and so has a wall at just its range. */
  function lookForCorner(eye: Int32Array): boolean {
    const nearMm = Math.min(eye[at.MM], eye[at.LAST_MM]);
    const switchUm = eye[at.SWITCH_UM];
    if (sight.isStale || (nearMm > RANGE_MM && !switchUm)) return false;
    beam.aim(eye);
    // The post that an on/off sensor passed is likely at four fifths of its range.
    if (beam.metCorner(((4 * switchUm) / 5) | 0 || nearMm * 1000, eye[at.MM] > nearMm)) {
      locator.correct();
      words[at.EDGES]++;
    }
    return !beam.isNearPost;
  }

  const sight: Sight = {
    puzzlement: 0,
    isStale: false,
    sense: () => eyes.forEach(sense),
    // The sensors take turns to measure a distance, one in a tick, which keeps the ticks of a slow board even.
    look() {
      const first = firstEye;
      for (let i = first; i < first + 4; i++) {
        const eye = eyes[i & 3];
        const switched = Math.abs(eye[at.MM] - eye[at.LAST_MM]) > JUMP_MM && lookForCorner(eye);
        const hasDistance = eye[at.SWITCH_UM] ? switched : firstEye === first && eye[at.MM] <= RANGE_MM;
        if (hasDistance && ((locator.sweptUm - eye[at.DUE_UM]) | 0) >= 0) {
          firstEye = (i + 1) & 7;
          beam.aim(eye);
          lookForFace(eye);
        }
      }
      sight.isStale = false;
    },
    walls: (toCentreMm) =>
      +(beyondMm(eyes[1]) + beyondMm(eyes[2]) < 2 * (toCentreMm + SLACK_MM)) * at.FRONT_WALL +
      seesSide(eyes[3]) * at.RIGHT_WALL +
      seesSide(eyes[0]) * at.LEFT_WALL,
  };
  return sight;
}
