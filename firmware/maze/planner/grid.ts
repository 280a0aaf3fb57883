import type { i32 } from '../../math/integers.ts';
import { BACK, KNOWN, LEFT, RIGHT, START, WALL, WAYS, type Heading } from '../map.ts';
import { CellQueue } from './queue.ts';

/** A power of two, and enough for a corridor as long as the largest maze. */
const LOG_LENGTH = 64;

/** What is known of a maze. A cell is `x + y * width`. */
export class Grid {
  width = 0;
  count = 0;
  start = 0;
  /** For each cell, a wall bit for each heading, and above them a bit for each wall that is known. */
  cells!: Uint8Array;
  /** For each cell, `GOAL` and `START`. */
  marks!: Uint8Array;
  /** For each cell, a bit for each wall that the route passes through. */
  crossed!: Uint8Array;
  /** What a step in each heading adds to a cell. */
  steps = new Int32Array(4);
  /** The cells that the search in hand has yet to spread from. */
  queue = new CellQueue();
  /** How many readings have been logged and not undone. */
  logEnd = 0;
  /** A ring of the latest readings, each as `cell * 16` and a bit for each wall that was news. */
  private log = new Uint16Array(LOG_LENGTH);

  neighbour(cell: i32, heading: Heading): i32 {
    return cell + this.steps[heading];
  }

  /** A bit for each heading in which no wall has been seen. */
  openWays(cell: i32): i32 {
    return ~this.cells[cell] & WAYS;
  }

  /** A bit for each wall that has not been seen from either side. */
  unknownWalls(cell: i32): i32 {
    return (~this.cells[cell] >> 4) & WAYS;
  }

  /** Makes a blank grid know its outer walls. */
  enclose(): void {
    const topRow = this.count - this.width;
    this.steps[0] = this.width;
    this.steps[RIGHT] = 1;
    this.steps[BACK] = -this.width;
    this.steps[LEFT] = -1;
    for (let x = 0; x < this.width; x++) {
      this.cells[topRow + x] |= WALL | KNOWN;
      this.cells[x] |= (WALL | KNOWN) << BACK;
    }
    for (let row = 0; row <= topRow; row += this.width) {
      this.cells[row + this.width - 1] |= (WALL | KNOWN) << RIGHT;
      this.cells[row] |= (WALL | KNOWN) << LEFT;
    }
  }

  moveStart(cell: i32): void {
    this.marks[this.start] &= ~START;
    this.marks[cell] |= START;
    this.start = cell;
  }

  /** Records a cell's walls, a bit for each heading, on both of their sides. A wall that is known stays as it is. */
  learn(cell: i32, walls: i32): void {
    const news = this.unknownWalls(cell);
    if (!news) return;
    this.log[this.logEnd++ & (LOG_LENGTH - 1)] = (cell << 4) | news;
    for (let heading = 0; heading < 4; heading++) {
      if (!((news >> heading) & 1)) continue;
      const wall = KNOWN | ((walls >> heading) & WALL);
      this.cells[cell] |= wall << heading;
      this.cells[this.neighbour(cell, heading)] |= wall << (heading ^ BACK);
    }
  }

  /** Makes an inner wall unknown, on both of its sides. */
  forget(cell: i32, heading: Heading): void {
    this.cells[cell] &= ~((WALL | KNOWN) << heading);
    this.cells[this.neighbour(cell, heading)] &= ~((WALL | KNOWN) << (heading ^ BACK));
  }

  /** Makes the walls of the latest reading unknown again, if the log goes back so far. */
  undoReading(): void {
    const slot = --this.logEnd & (LOG_LENGTH - 1);
    const reading = this.log[slot];
    this.log[slot] = 0;
    for (let heading = 0; heading < 4; heading++) {
      if ((reading >> heading) & 1) this.forget(reading >> 4, heading);
    }
  }
}
