import { createBeam } from './beam.ts';
import type { Drive } from './drive.ts';
import type { Locator } from './locator.ts';
import { readEye, type Eye, type Eyes } from './walls.ts';

/** Reads the sensors, and corrects the locator by what they see. */
export interface Sight {
  correcting: boolean;
  /** Rises with each near reading that no wall or post could give, and falls with each that one could. */
  puzzlement: number;
  /** Counts the ends of walls and posts that came where they should. */
  edges: number;
  /** The mouse has been put down, so what it saw before is no part of an edge. */
  reset(): void;
  update(): void;
}

/** Further readings are too faint to steer by. */
const RANGE_MM = 170;
/** Nearer ones are sure to be of something. */
const SURE_MM = 100;
/** A reading that changes by more between two ticks has passed the end of a wall. */
const JUMP_MM = 45;
/** Readings of one wall share their error, so taking them closer together would only make the filter too sure. */
const EVERY_UM = 50000;
/** For finding which post an on/off sensor has passed: the likely share of its range. */
const LIKELY_RANGE = 0.8;

export function createSight(eyes: Eyes, locator: Locator, drive: Drive): Sight {
  const beam = createBeam(locator);
  const dueUm = eyes.map(() => 0);
  let isFresh = true;

  /** A reading counts if just one of the two kinds of face explains it. */
  function lookForFace(eye: Eye, index: number): void {
    const readUm = eye.switchUm || eye.mm * 1000;
    const eastWest = beam.metFace(eye, readUm, 1, 0);
    const northSouth = beam.metFace(eye, readUm, 0, 1);
    if (eye.mm < SURE_MM) sight.puzzlement = Math.max(0, sight.puzzlement + (eastWest || northSouth ? -1 : 1));
    if (eastWest === northSouth) return;
    dueUm[index] = drive.sweptUm + EVERY_UM;
    if (eye.mm < eye.leastMm) return;
    if (eastWest) beam.metFace(eye, readUm, 1, 0);
    beam.correct();
  }

  function look(eye: Eye, index: number): void {
    const mm = readEye(eye);
    const nearMm = Math.min(mm, eye.lastMm);
    if (!sight.correcting || (nearMm > RANGE_MM && !eye.switchUm)) return;
    const jumped = !isFresh && Math.abs(mm - eye.lastMm) > JUMP_MM;
    if (jumped && beam.metCorner(eye, eye.switchUm * LIKELY_RANGE || nearMm * 1000, mm > nearMm)) {
      beam.correct();
      sight.edges++;
    }
    // An on/off sensor that switches away from any post has a wall at just its range.
    const hasDistance = eye.switchUm ? jumped && !beam.isNearPost : mm <= RANGE_MM;
    if (hasDistance && drive.sweptUm >= dueUm[index]) lookForFace(eye, index);
  }

  const sight: Sight = {
    correcting: true,
    puzzlement: 0,
    edges: 0,
    reset() {
      sight.puzzlement = 0;
      isFresh = true;
    },
    update() {
      eyes.forEach(look);
      beam.remember();
      isFresh = false;
    },
  };
  return sight;
}
