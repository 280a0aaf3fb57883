import type { i32 } from '../../math/integers.ts';
import { LEFT, RIGHT } from '../map.ts';
import type { Grid } from './grid.ts';

const SIDES = (1 << LEFT) | (1 << RIGHT);
const AHEAD = 1;

/** A mouse takes its start to be the left corner, and goes north, until the walls show which corner it was. */
export class Corner {
  isKnown = false;
  /** Whether it has seen an opening to the west, and has yet to move its map. */
  isWrong = false;
  /** The walls that showed that. */
  walls = 0;
  private relearnt = 0;

  see(walls: i32): void {
    if (this.isKnown) return;
    this.walls = walls;
    this.relearnt = 0;
    this.isWrong = !(walls & (1 << LEFT));
    this.isKnown = !this.isWrong && (walls & (SIDES | AHEAD)) !== SIDES;
  }

  /** Moves the corridor that led to `cell` to the right edge, a cell at each call, and last the start. */
  moveMap(grid: Grid, cell: i32): void {
    if (!this.relearnt && grid.logEnd) {
      grid.undoReading();
    } else if (this.relearnt < cell) {
      this.relearnt += grid.width;
      grid.learn(this.relearnt - 1, SIDES);
    } else {
      grid.moveStart(grid.width - 1);
      this.isWrong = false;
      this.isKnown = true;
    }
  }
}
