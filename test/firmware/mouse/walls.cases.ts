import { readWalls } from '../../../firmware/mouse/walls.ts';
import { equal } from '../../support/check.ts';

const reads = (mm, centredMm) => ({ sensor: { distanceMm: () => mm }, centredMm });

export const cases = {
  'each of the eight mixes of walls is read, at the centre and short of it'() {
    for (const toCentre of [0, 100]) {
      for (const walls of [0, 1, 2, 3, 8, 9, 10, 11]) {
        const front = reads(39 + toCentre + (walls & 1 ? 0 : 180), 39);
        const [left, right] = [8, 2].map((side) => reads(walls & side ? 68 : 260, 68));
        equal(readWalls({ left, frontLeft: front, frontRight: front, right }, toCentre), walls);
      }
    }
  },
};
