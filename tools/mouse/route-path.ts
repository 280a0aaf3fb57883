import { CELL_MM } from '../../firmware/maze/map.ts';
import type { Pose } from '../../sim/worlds/body.ts';
import type { Route } from '../maze/plan.ts';
import { straight, trace, type Curve } from './curve.ts';
import { MOVE_NAMES } from './turns.ts';

/** Where the axle goes when it drives a route's moves, in mm from the south-west post. */
export function pathOf({ route, moves }: Route, turns: Map<number, Curve>, everyMm: number): Pose[] {
  if (!moves.length) return [];
  const [[x, y], [nextX, nextY]] = route;
  const path = [{ x: (x + 0.5) * CELL_MM, y: (y + 0.5) * CELL_MM, heading: Math.atan2(nextY - y, nextX - x) }];
  for (const { move, count = 0, side } of moves) {
    const runMm = (count * CELL_MM) / (move === 'diagonal' ? Math.SQRT2 : 1);
    const curve = turns.get(MOVE_NAMES.indexOf(move)) ?? straight(runMm);
    path.push(...trace(curve, path.at(-1)!, everyMm, side === 'right' ? -1 : 1).slice(1));
  }
  return path;
}
