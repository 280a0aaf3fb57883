// An on/off sensor tells the distance to its wall only at the moment that it loses it. So a mouse with no other
// side sensors bulges away from a wall and back whenever it needs to know.
import type { Chassis } from './chassis.ts';
import { CELL_UM, RADIANS } from './units.ts';
import { LEFT_WALL, readWalls, RIGHT_WALL, SIDE_WALLS } from './walls.ts';

export type SwerveShape = [radiusUm: number, topUmPerS: number];

export interface Swerver {
  /** Adds a swerve from wall to wall of one cell. */
  add(): void;
  /** Does so if it doubts its place across the cell and sees a wall to swerve from. */
  addIfInDoubt(): boolean;
}

const DOUBT_UM = 2700;
/** The middle of a swerve bends the other way, and by so much more than its ends that it turns by nothing in all. */
export const BEND_BACK = 1.5;

export function createSwerver({ eyes, locator, path }: Chassis, [radiusUm, topUmPerS]: SwerveShape): Swerver {
  let side = 1;

  function add(): void {
    const bend = side / radiusUm / RADIANS;
    path.addLeg(CELL_UM / 6, 0, bend, topUmPerS);
    path.addLeg(CELL_UM / 3, bend, -BEND_BACK * bend, topUmPerS);
    path.addLeg(CELL_UM / 3, -BEND_BACK * bend, bend, topUmPerS);
    path.addLeg(CELL_UM / 6, bend, 0, topUmPerS);
    path.endMove();
    side = -side;
  }

  return {
    add,
    addIfInDoubt() {
      const walls = readWalls(eyes, 0) & SIDE_WALLS;
      if (!walls || locator.focus(-locator.sin, locator.cos, 0) < DOUBT_UM * DOUBT_UM) return false;
      side = walls === RIGHT_WALL ? 1 : walls === LEFT_WALL ? -1 : side;
      add();
      return true;
    },
  };
}
