import { mountEye, readEye, readWalls } from '../../../firmware/mouse/walls.ts';
import { equal } from '../../support/check.ts';

/** An eye that has taken these readings in turn. */
function eyeAfter(centredMm, readings) {
  const eye = mountEye({ distanceMm: () => readings.shift() }, { centredMm });
  while (readings.length) readEye(eye);
  return eye;
}

/** Its sensors' third last, second last or last reading is the opposite of the truth. */
function eyesAmid(walls, toCentreMm, falseAt) {
  const eye = (centredMm, isWall, nearMm) =>
    eyeAfter(
      centredMm,
      [0, 1, 2].map((i) => nearMm + (!!isWall === (i === falseAt) ? 180 : 0)),
    );
  const front = () => eye(39, walls & 1, 39 + toCentreMm);
  return [eye(70, walls & 8, 70), front(), front(), eye(70, walls & 2, 70)];
}

const MIXES = [0, 1, 2, 3, 8, 9, 10, 11];

export const cases = {
  'each of the eight mixes of walls is read, at the centre and short of it'() {
    for (const toCentreMm of [0, 120]) {
      for (const walls of MIXES) equal(readWalls(eyesAmid(walls, toCentreMm, -1), toCentreMm), walls);
    }
  },
  'one false reading changes nothing'() {
    for (const falseAt of [0, 1, 2]) {
      for (const walls of MIXES) equal(readWalls(eyesAmid(walls, 120, falseAt), 120), walls);
    }
  },
};
