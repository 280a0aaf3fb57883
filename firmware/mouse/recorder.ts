import type { Update } from '../core/tick.ts';
import { wrap } from '../math/trig.ts';
import type { Chassis } from './chassis.ts';
import type { Memory } from './memory.ts';
import { CELL_UM } from './units.ts';
import { EYE_NAMES } from './walls.ts';

/** The last stretch of driving. */
export interface Recorder {
  update: Update;
  /** Lines of comma-separated values: the names of the columns, then the oldest sample. Nothing after the last. */
  line(index: number): string | undefined;
}

const EVERY_US = 100000;
const SAMPLES = 50;
const FIELDS = 11;

export function createRecorder({ eyes, locator, motion }: Chassis, memory: Memory): Recorder {
  const ring = new Int16Array(SAMPLES * FIELDS);
  let taken = 0;
  let sinceUs = 0;

  return {
    update(elapsedUs) {
      if (!motion.isMoving() || (sinceUs += elapsedUs) < EVERY_US) return;
      sinceUs -= EVERY_US;
      const { work, brain } = memory;
      let at = (taken++ % SAMPLES) * FIELDS;
      ring[at++] = (work.start * CELL_UM + locator.xUm) / 1000;
      ring[at++] = locator.yUm / 1000;
      ring[at++] = wrap(locator.headingMdeg) / 1000;
      ring[at++] = motion.speedUmPerS / 1000;
      ring[at++] = motion.offsetUm / 1000;
      for (let i = 0; i < eyes.length; i++) ring[at++] = eyes[i].mm;
      ring[at++] = brain.cell;
      ring[at] = brain.heading;
    },
    line(index) {
      if (!index) return `ms,x,y,heading,speed,offset,${EYE_NAMES.join()},nextX,nextY,nextWay`;
      const sample = Math.max(0, taken - SAMPLES) + index - 1;
      if (sample >= taken) return undefined;
      const at = (sample % SAMPLES) * FIELDS;
      const cell = ring[at + FIELDS - 2];
      const width = memory.work.width;
      const fields = ring.subarray(at, at + FIELDS - 2).join();
      const way = 'NESW'.charAt(ring[at + FIELDS - 1]);
      return [((sample + 1 - taken) * EVERY_US) / 1000, fields, cell % width, (cell / width) | 0, way].join();
    },
  };
}
