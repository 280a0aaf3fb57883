import { learnWalls, LEFT, RIGHT, undoWalls } from './map.ts';
import { moveStart, type Workspace } from './workspace.ts';

const SIDES = (1 << LEFT) | (1 << RIGHT);

/** Whether these walls, seen on the way north from the start, end the doubt about which corner that is. */
export function settlesCorner(walls: number): boolean {
  return (walls & (SIDES | 1)) !== SIDES;
}

/**
 * A mouse takes its start to be the left corner until it sees an opening to the west. This then moves the start, and
 * the corridor that it has come up, to the right edge. Returns the cell that it is really in.
 */
export function placeInCorner(work: Workspace, cell: number, walls: number): number {
  if (walls & (1 << LEFT)) return cell;
  const edge = work.width - 1;
  undoWalls(work, work.logged);
  moveStart(work, edge);
  for (let passed = edge; passed < cell; passed += work.width) learnWalls(work, passed, SIDES);
  return cell + edge;
}
