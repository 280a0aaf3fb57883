/** 0 is up (north), 1 right, 2 down, 3 left. A turn adds, modulo 4. */
export type Heading = number;
export const RIGHT = 1;
export const BACK = 2;
export const LEFT = 3;

export const LARGEST_SIDE = 32;
export const CELL_MM = 180;

/** A cell is `x + y * width`. Its byte has a wall bit for each heading, and above them a bit for each that is known. */
export interface MazeMap {
  width: number;
  cells: Uint8Array;
  /** What a step in each heading adds to a cell. */
  steps: Int8Array;
  /** A ring of the latest readings, each as `cell * 16` plus a bit for each wall that it taught. */
  log: Uint16Array;
  logEnd: number;
  /** How many readings can be undone. */
  logged: number;
}

const WALL = 0x01;
const KNOWN = 0x10;
/** A power of two, and enough for a corridor as long as the largest maze. */
const LOG_LENGTH = 64;

/** A map over `cells`, which must be blank. It knows the outer walls and nothing else. */
export function createMap(width: number, cells: Uint8Array): MazeMap {
  const topRow = cells.length - width;
  for (let x = 0; x < width; x++) {
    cells[topRow + x] |= (WALL | KNOWN) << 0;
    cells[x] |= (WALL | KNOWN) << 2;
  }
  for (let row = 0; row <= topRow; row += width) {
    cells[row + width - 1] |= (WALL | KNOWN) << 1;
    cells[row] |= (WALL | KNOWN) << 3;
  }
  const steps = new Int8Array([width, 1, -width, -1]);
  return { width, cells, steps, log: new Uint16Array(LOG_LENGTH), logEnd: 0, logged: 0 };
}

/** Records a cell's walls, a bit for each heading, on both of their sides. A wall that is known stays as it is. */
export function learnWalls(map: MazeMap, cell: number, walls: number): void {
  const { cells, width } = map;
  const fresh = ~(cells[cell] >> 4) & 15;
  if (!fresh) return;
  cells[cell] |= fresh * KNOWN + (walls & fresh);
  // This is on the way to every decision, and a loop would take twice as long.
  if (fresh & 1) cells[cell + width] |= (KNOWN | (walls & WALL)) << BACK;
  if (fresh & 2) cells[cell + 1] |= (KNOWN | ((walls >> RIGHT) & WALL)) << LEFT;
  if (fresh & 4) cells[cell - width] |= KNOWN | ((walls >> BACK) & WALL);
  if (fresh & 8) cells[cell - 1] |= (KNOWN | ((walls >> LEFT) & WALL)) << RIGHT;
  map.log[map.logEnd] = cell * 16 + fresh;
  map.logEnd = (map.logEnd + 1) % LOG_LENGTH;
  if (map.logged < LOG_LENGTH) map.logged++;
}

/** Makes the walls of the latest readings unknown again, as far back as the log goes. */
export function undoWalls(map: MazeMap, readings: number): void {
  for (; readings > 0 && map.logged; readings--) {
    map.logged--;
    map.logEnd = (map.logEnd - 1) & (LOG_LENGTH - 1);
    const cell = map.log[map.logEnd] >> 4;
    for (let heading = 0; heading < 4; heading++) {
      if (!(map.log[map.logEnd] & (1 << heading))) continue;
      map.cells[cell] &= ~((WALL | KNOWN) << heading);
      map.cells[cell + map.steps[heading]] &= ~((WALL | KNOWN) << (heading ^ BACK));
    }
  }
}

/** Undoes the walls learnt since `logEnd` had this value. */
export function undoWallsSince(map: MazeMap, logEnd: number): void {
  undoWalls(map, (map.logEnd - logEnd) & (LOG_LENGTH - 1));
}

/** Whether all four walls are known, be it only from the cell's neighbours. */
export function isKnown(map: MazeMap, cell: number): boolean {
  return map.cells[cell] >= 15 * KNOWN;
}

/** The middle cell, or the middle two or four. */
export function centreCells(width: number, height: number): number[] {
  const cells: number[] = [];
  for (let y = (height - 1) >> 1; y <= height >> 1; y++) {
    for (let x = (width - 1) >> 1; x <= width >> 1; x++) cells.push(x + y * width);
  }
  return cells;
}
