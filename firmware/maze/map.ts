/** 0 is up (north), 1 right, 2 down, 3 left. A turn adds, modulo 4. */
export type Heading = number;
export const RIGHT = 1;
export const BACK = 2;
export const LEFT = 3;

export const LARGEST_SIDE = 32;
export const CELL_MM = 180;

// A cell's byte has these two bits, shifted left by each heading.
export const WALL = 0x01;
export const KNOWN = 0x10;
/** A bit for each heading. */
export const WAYS = 0x0f;

// A cell's marks.
export const GOAL = 1;
export const START = 2;

/** As the length of a route. */
export const NO_ROUTE = -1;

/** The middle cell, or the middle two or four. */
export function centreCells(width: number, height: number): number[] {
  const cells: number[] = [];
  for (let y = (height - 1) >> 1; y <= height >> 1; y++) {
    for (let x = (width - 1) >> 1; x <= width >> 1; x++) cells.push(x + y * width);
  }
  return cells;
}
