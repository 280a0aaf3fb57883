import type { Pose } from '../arm/trajectory.ts';
import type { Job, Then } from '../core/jobs.ts';
import type { Situation } from './scene.ts';
import { sweepTurn } from './sweep.ts';

/** The poses to pass through, ending with the goal and leaving out the start. */
export type Path = Pose[];
export type FindPath = (situation: Situation, from: Pose, to: Pose, then: Then<Path | undefined>) => Job;

const GRID_MDEG = 4000;

function sweep(situation: Situation, from: Pose, to: Pose, then: Then<boolean>): Job {
  return sweepTurn(situation, from, to, (leastMm) => then(leastMm !== undefined));
}

export const directPath: FindPath = (situation, from, to, then) =>
  sweep(situation, from, to, (clear) => then(clear ? [to] : undefined));

/** Drops the corners that a straight move can skip. Each step of `trail` is known to be clear. */
function straighten(situation: Situation, trail: Pose[], then: Then<Path>): Job {
  const path: Path = [];
  let here = 0;

  function leap(steps: number): Job {
    return sweep(situation, trail[here], trail[here + steps], (clear) => {
      if (!clear && steps > 1) return leap(((steps * 2) / 3) | 0);
      here += steps;
      path.push(trail[here]);
      return here === trail.length - 1 ? then(path) : leap(trail.length - 1 - here);
    });
  }

  return leap(trail.length - 1);
}

/** Depth first over a grid of joint angles laid from the start, always trying the step nearest the goal. */
export const searchPath: FindPath = (situation, from, to, then) => {
  const limits = situation.scene.limitsMdeg;
  const columns = (((limits[1][1] - limits[1][0]) / GRID_MDEG) | 0) + 1;
  const seen = new Uint8Array((columns * ((((limits[0][1] - limits[0][0]) / GRID_MDEG) | 0) + 1) + 7) >> 3);
  const trail = [from];

  /** The pose's place in `seen`, or -1 outside the limits. */
  function bitOf(shoulder: number, elbow: number): number {
    if (shoulder < limits[0][0] || shoulder > limits[0][1] || elbow < limits[1][0] || elbow > limits[1][1])
      return -1;
    return (((shoulder - limits[0][0]) / GRID_MDEG) | 0) * columns + (((elbow - limits[1][0]) / GRID_MDEG) | 0);
  }

  function takeNeighbour(pose: Pose): Pose | undefined {
    let best: Pose | undefined;
    let bestBit = 0;
    let least = Infinity;
    for (let i = 0; i < 9; i++) {
      const shoulder = pose[0] + ((i % 3) - 1) * GRID_MDEG;
      const elbow = pose[1] + (((i / 3) | 0) - 1) * GRID_MDEG;
      const bit = bitOf(shoulder, elbow);
      const distance = Math.abs(to[0] - shoulder) + Math.abs(to[1] - elbow);
      if (i === 4 || bit < 0 || seen[bit >> 3] & (1 << (bit & 7)) || distance >= least) continue;
      best = [shoulder, elbow];
      bestBit = bit;
      least = distance;
    }
    if (best) seen[bestBit >> 3] |= 1 << (bestBit & 7);
    return best;
  }

  function arrive(): Job | undefined {
    const pose = trail[trail.length - 1];
    if (Math.max(Math.abs(to[0] - pose[0]), Math.abs(to[1] - pose[1])) > 2 * GRID_MDEG) return explore;
    return sweep(situation, pose, to, (clear) =>
      clear ? straighten(situation, trail.concat([to]), then) : explore,
    );
  }

  function explore(): Job | undefined {
    const pose = trail[trail.length - 1];
    const next = takeNeighbour(pose);
    if (!next) {
      trail.pop();
      return trail.length ? explore : then(undefined);
    }
    return sweep(situation, pose, next, (clear) => {
      if (!clear) return explore;
      trail.push(next);
      return arrive;
    });
  }

  return directPath(situation, from, to, (path) => (path ? then(path) : arrive));
};
