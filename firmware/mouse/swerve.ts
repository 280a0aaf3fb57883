// An on/off sensor tells the distance to its wall only at the moment that it loses it. So a mouse with no other
// side sensors bulges away from a wall and back whenever it needs to know.
import { CELL_UM, HALF_CELL_UM } from '../kernels/drive/fixed.ts';
import * as at from '../kernels/drive/layout.ts';
import { ADD_LEG, AMOUNT, SURVEY } from '../kernels/drive/orders.ts';
import type { Chassis } from './chassis.ts';

/** The bend is even, so that `BEND_BACK` times it is whole. */
export type SwerveShape = [bend: number, topMmPerS: number];

export interface Swerver {
  /** Adds a swerve from wall to wall of one cell. */
  add(): void;
  /** Does so if it doubts its place across the cell and has a wall and the time. */
  addIfInDoubt(): boolean;
}

const DOUBT_UM = 2700;
/** A curve may begin this far into its first ramp, where it has hardly begun to bend. */
export const LATE_UM = 4000;
/** The middle of a swerve bends the other way, and by so much more than its ends that it turns by nothing in all. */
export const BEND_BACK = 1.5;

export function createSwerver({ words, order }: Chassis, [bend, topMmPerS]: SwerveShape): Swerver {
  let side = 1;

  function addLeg(lengthUm: number, endBend: number): void {
    words[at.END_BEND] = side * endBend;
    order(ADD_LEG + AMOUNT * lengthUm);
  }

  function add(): void {
    words[at.TOP_MM_PER_S] = topMmPerS;
    addLeg(CELL_UM / 6, bend);
    addLeg(CELL_UM / 3, -BEND_BACK * bend);
    addLeg(CELL_UM / 3, bend);
    addLeg(CELL_UM / 6, 0);
    side = -side;
  }

  return {
    add,
    addIfInDoubt() {
      order(SURVEY);
      const walls = words[at.WALLS] & at.SIDE_WALLS;
      if (!walls || words[at.DOUBT_UM] < DOUBT_UM || words[at.LEFT_UM] <= HALF_CELL_UM - LATE_UM) return false;
      side = walls === at.RIGHT_WALL ? 1 : walls === at.LEFT_WALL ? -1 : side;
      add();
      return true;
    },
  };
}
