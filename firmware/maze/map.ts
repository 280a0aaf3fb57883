/** 0 is up (north), 1 right, 2 down, 3 left. A turn adds, modulo 4. */
export type Heading = number;

export const LARGEST_SIDE = 32;

/** A cell is `x + y * width`. Its byte has a wall bit for each heading, and above them a bit for each that is known. */
export interface MazeMap {
  cells: Uint8Array;
  /** What a step in each heading adds to a cell. */
  steps: Int8Array;
}

const WALL = 0x01;
const KNOWN = 0x10;

/** Knows the outer walls and nothing else. */
export function createMap(width: number, height: number): MazeMap {
  const cells = new Uint8Array(width * height);
  for (let x = 0; x < width; x++) {
    cells[(height - 1) * width + x] |= (WALL | KNOWN) << 0;
    cells[x] |= (WALL | KNOWN) << 2;
  }
  for (let y = 0; y < height; y++) {
    cells[y * width + width - 1] |= (WALL | KNOWN) << 1;
    cells[y * width] |= (WALL | KNOWN) << 3;
  }
  return { cells, steps: new Int8Array([width, 1, -width, -1]) };
}

/** Records both sides of a wall, unless it is known already. */
export function learnWall(map: MazeMap, cell: number, heading: Heading, present: boolean): void {
  if (map.cells[cell] & (KNOWN << heading)) return;
  const bits = present ? WALL | KNOWN : KNOWN;
  map.cells[cell] |= bits << heading;
  map.cells[cell + map.steps[heading]] |= bits << (heading ^ 2);
}

/** A bit for each heading by which a cell can be left. To the hopeful, a wall not yet seen is open. */
export function exits(map: MazeMap, cell: number, hopeful: boolean): number {
  const bits = map.cells[cell];
  return ~bits & (hopeful ? 15 : bits >> 4);
}

/** The middle cell, or the middle two or four. */
export function centreCells(width: number, height: number): number[] {
  const cells: number[] = [];
  for (let y = (height - 1) >> 1; y <= height >> 1; y++) {
    for (let x = (width - 1) >> 1; x <= width >> 1; x++) cells.push(x + y * width);
  }
  return cells;
}
