import { capsuleToSolid, capsuleToTable, type Solid } from '../geometry/solids.ts';
import { minus, plus, size } from '../math/space.ts';
import { place, type Chain } from './chain.ts';

export interface Obstacle extends Solid {
  name: string;
  /** The links before this one are not checked against it. */
  firstLink: number;
}

/** Link `i` is a capsule from hinge `i` to the next, or to the tip. */
export interface Surroundings {
  radiiMm: number[];
  /** The links before this one only turn where they stand. */
  firstLink: number;
  tableMm?: number;
  obstacles: Obstacle[];
  /** Room that every pose must leave. */
  marginMm: number;
}

export interface Nearest {
  gapMm: number;
  name: string;
}

/** What the arm comes closest to in this pose. */
export function nearestTo(chain: Chain, surroundings: Surroundings, anglesDeg: number[]): Nearest {
  const { places, tip } = place(chain, anglesDeg);
  const nearest: Nearest = { gapMm: 1e6, name: '' };

  function note(gapMm: number, name: string): void {
    // To a thousandth, so that every engine comes to the same verdict.
    if (gapMm < nearest.gapMm) Object.assign(nearest, { gapMm: Math.round(gapMm * 1000) / 1000, name });
  }

  for (let i = surroundings.firstLink; i < places.length - 1; i++) {
    const from = places[i];
    const radius = surroundings.radiiMm[i];
    let to = places[i + 1];
    // The hand's round end stops at the tip, so that the tip can come as near as the margin.
    if (to === tip) to = plus(to, minus(from, to), Math.min(1, radius / (size(minus(from, to)) || 1)));
    if (surroundings.tableMm !== undefined)
      note(capsuleToTable(i > surroundings.firstLink ? from : to, to, radius, surroundings.tableMm), 'the table');
    for (const obstacle of surroundings.obstacles) {
      if (i >= obstacle.firstLink) note(capsuleToSolid(from, to, radius, obstacle), obstacle.name);
    }
  }
  return nearest;
}
