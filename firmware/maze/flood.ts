import type { Job } from '../core/jobs.ts';
import { exits, type Heading, type MazeMap } from './map.ts';

export const UNREACHED = 0xffff;

/** Each cell's distance in moves from the nearest target. */
export interface Flood {
  distances: Uint16Array;
  /** The job floods one cell a piece. */
  fill(targets: number[], hopeful: boolean): Job;
  /** An open way one move nearer, straight on if that is one; -1 if walls seen since the fill leave none. */
  downhill(cell: number, heading: Heading): Heading;
}

export function createFlood(map: MazeMap): Flood {
  const count = map.cells.length;
  const buffer = new ArrayBuffer(4 * count);
  const distances = new Uint16Array(buffer, 0, count);
  const queue = new Uint16Array(buffer, 2 * count, count);
  let wasHopeful = true;

  function fill(targets: number[], hopeful: boolean): Job {
    let head = 0;
    let tail = 0;

    function reach(cell: number, distance: number): void {
      if (distances[cell] !== UNREACHED) return;
      distances[cell] = distance;
      queue[tail++] = cell;
    }

    function spread(): Job | undefined {
      if (head === tail) return undefined;
      const cell = queue[head++];
      const open = exits(map, cell, hopeful);
      for (let heading = 0; heading < 4; heading++) {
        if (open & (1 << heading)) reach(cell + map.steps[heading], distances[cell] + 1);
      }
      return spread;
    }

    return () => {
      wasHopeful = hopeful;
      distances.fill(UNREACHED);
      targets.forEach((cell) => reach(cell, 0));
      return spread;
    };
  }

  function downhill(cell: number, heading: Heading): Heading {
    const open = exits(map, cell, wasHopeful);
    for (let i = 0; i < 4; i++) {
      // Straight on, right, left, back.
      const way = (heading + (i ^ (i >> 1))) & 3;
      if (open & (1 << way) && distances[cell + map.steps[way]] === distances[cell] - 1) return way;
    }
    return -1;
  }

  return { distances, fill, downhill };
}
