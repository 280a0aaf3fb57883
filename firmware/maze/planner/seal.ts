import type { i32 } from '../../math/integers.ts';
import { RIGHT } from '../map.ts';
import type { Router } from './router.ts';

/**
 * When the map shows no way to a target, any true way must cross a wall round the ground that a flood from it covers.
 * This makes those of them that lie north and east of a cell unknown, however long ago they were read, so that the
 * mouse goes to read them again.
 */
export function forgetSeal(router: Router, cell: i32): void {
  const grid = router.grid;
  const isInside = router.flood.reaches(cell);
  if (cell + grid.width < grid.count && router.flood.reaches(cell + grid.width) !== isInside) grid.forget(cell, 0);
  if ((cell + 1) % grid.width && router.flood.reaches(cell + 1) !== isInside) grid.forget(cell, RIGHT);
}
