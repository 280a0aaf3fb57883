import { RIGHT } from '../maze/map.ts';
import { amountOf, isRun, kindOf } from '../maze/moves.ts';
import { DIAGONAL, STRAIGHT } from '../maze/timing.ts';
import type { Workspace } from '../maze/workspace.ts';
import type { Path, TurnShape } from './path.ts';
import type { Swerver } from './swerve.ts';
import { CELL_UM, HALF_CELL_UM } from './units.ts';

export interface SprintSettings {
  topUmPerS: number;
  /** By kind of move. */
  turns: TurnShape[];
}

/** A mouse that must swerve does so once in so many cells of a longer straight. */
const SWERVE_EVERY = 4;

/** Returns a function that adds the workspace's next move to the path, if it has room, and is true after the last. */
export function layMoves(
  work: Workspace,
  path: Path,
  { topUmPerS, turns }: SprintSettings,
  swerver?: Swerver,
): () => boolean {
  let next = 0;
  let cellsLaid = 0;

  return () => {
    if (next === work.moveCount) return true;
    if (!path.hasRoom()) return false;
    const kind = kindOf(work.moves[next]);
    const amount = amountOf(work.moves[next]) - cellsLaid;
    const stepUm = kind === DIAGONAL ? CELL_UM / Math.SQRT2 : CELL_UM;
    if (swerver && kind === STRAIGHT && amount > SWERVE_EVERY) {
      path.addStraight((SWERVE_EVERY - 1.5) * CELL_UM, topUmPerS);
      swerver.add();
      path.addStraight(HALF_CELL_UM, topUmPerS);
      cellsLaid += SWERVE_EVERY;
      return false;
    }
    if (isRun(kind)) path.addStraight(Math.round(amount * stepUm), topUmPerS);
    else path.addTurn(turns[kind], amount === RIGHT ? -1 : 1, topUmPerS);
    cellsLaid = 0;
    next++;
    return false;
  };
}
