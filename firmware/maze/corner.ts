import type { Job } from '../core/jobs.ts';
import { learnWalls, LEFT, RIGHT, undoWallsSince } from './map.ts';
import { moveStart, type Workspace } from './workspace.ts';

const SIDES = (1 << LEFT) | (1 << RIGHT);

/** Whether these walls, seen on the way north from the start, end the doubt about which corner that is. */
export function settlesCorner(walls: number): boolean {
  return (walls & (SIDES | 1)) !== SIDES;
}

/**
 * A mouse takes its start to be the left corner until it sees an opening to the west. This then moves the start, and
 * the corridor that it has come up as far as `cell`, to the right edge.
 */
export function moveToRightCorner(work: Workspace, cell: number, then: Job): Job {
  let passed = -1;

  function relearn(): Job {
    if ((passed += work.width) > cell) return (moveStart(work, work.width - 1), then);
    learnWalls(work, passed, SIDES);
    return relearn;
  }

  return function undo(): Job {
    if (!work.logEnd) return relearn;
    undoWallsSince(work, work.logEnd - 1);
    return undo;
  };
}
