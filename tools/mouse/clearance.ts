import type { MouseRig } from '../../board-profiles/rig-schema.ts';
import { CELL_MM } from '../../firmware/maze/map.ts';
import { STEPS, type Cell } from '../../sim/worlds/maze.ts';
import type { Pose } from './curve.ts';

const HALF_WALL_MM = 6;

/** Its middle, and half of each side. */
type Box = [x: number, y: number, halfX: number, halfY: number];

const CORNERS = [-1, 1].flatMap((x) => [-1, 1].map((y) => [x, y]));

/** A wall, with its two posts, on every side that a way through these cells does not cross. Cell 0,0 is the origin. */
export function wallsAround(cells: Cell[]): Box[] {
  const half = CELL_MM / 2;
  return cells.flatMap(([x, y], i) =>
    STEPS.flatMap(([dx, dy]): Box[] => {
      const atEnd = i === 0 || i === cells.length - 1;
      const crossed = [cells[i - 1], cells[i + 1]].some((next) => `${next}` === `${[x + dx, y + dy]}`);
      const [middleX, middleY] = [x * CELL_MM + dx * half, y * CELL_MM + dy * half];
      if (atEnd) return [[middleX + dy * half, middleY - dx * half, HALF_WALL_MM, HALF_WALL_MM]];
      return crossed ? [] : [[middleX, middleY, HALF_WALL_MM + (dy && half), HALF_WALL_MM + (dx && half)]];
    }),
  );
}

function gap(x: number, y: number, halfX: number, halfY: number): number {
  const [outX, outY] = [Math.max(0, Math.abs(x) - halfX), Math.max(0, Math.abs(y) - halfY)];
  return Math.sqrt(outX * outX + outY * outY);
}

/** The least gap between the body and a wall, along poses that lie closer together than a wall is thick. */
export function clearanceMm(body: MouseRig['body'], poses: Pose[], walls: Box[]): number {
  const [halfLength, halfWidth] = [(body.aheadMm + body.behindMm) / 2, body.widthMm / 2];
  const reach = Math.hypot(halfLength, halfWidth);
  let least = Infinity;
  for (const pose of poses) {
    const [cos, sin] = [Math.cos(pose.heading), Math.sin(pose.heading)];
    const x = pose.x + (body.aheadMm - halfLength) * cos;
    const y = pose.y + (body.aheadMm - halfLength) * sin;
    for (const [wallX, wallY, halfX, halfY] of walls) {
      if (gap(x - wallX, y - wallY, halfX, halfY) > reach + least) continue;
      // Two rectangles are nearest at a corner of one of them.
      for (const [i, j] of CORNERS) {
        const [ahead, left] = [i * halfLength, j * halfWidth];
        const [dx, dy] = [wallX + i * halfX - x, wallY + j * halfY - y];
        least = Math.min(
          least,
          gap(x + ahead * cos - left * sin - wallX, y + ahead * sin + left * cos - wallY, halfX, halfY),
          gap(dx * cos + dy * sin, dy * cos - dx * sin, halfLength, halfWidth),
        );
      }
    }
    if (!least) break;
  }
  return least;
}
