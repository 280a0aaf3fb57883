// The .maz format: 16×16 or 32×32 cells, a byte each, column by column from the south-west.
import { cellsOf, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { blankMaze, checkWalls } from './maze-cells.ts';

/** Of a classic maze and of a half-size one. */
export const CELL_COUNTS = [16 * 16, 32 * 32];
const SOLID = 15;

/** A smaller maze sits in the corner. Rows and columns that are all solid or all zero are taken as its padding. */
export function parseBytes(bytes: Uint8Array, file: string, placeOf?: (index: number) => string): Maze {
  if (!CELL_COUNTS.includes(bytes.length)) {
    const short = bytes.length < CELL_COUNTS[1] ? '; the maze is cut short' : '';
    throw new InputError(`${file}: it holds ${bytes.length} cells, and this format has 256 or 1024${short}`);
  }
  const side = Math.sqrt(bytes.length);
  // Some tools keep flags of their own in the high bits.
  const wallsAt = (x: number, y: number): number => bytes[side * x + y] & SOLID;
  const isPadding = (walls: (i: number) => number): boolean =>
    [0, SOLID].some((filler) => [...Array(side).keys()].every((i) => walls(i) === filler));
  let [width, height] = [side, side];
  while (width > 1 && isPadding((y) => wallsAt(width - 1, y))) width--;
  while (height > 1 && isPadding((x) => wallsAt(x, height - 1))) height--;

  const maze = blankMaze(width, height, file);
  maze.walls.set(cellsOf(maze).map((cell) => wallsAt(...cell)));
  return checkWalls(maze, (x, y) => placeOf?.(side * x + y) ?? file);
}

export function formatBytes(maze: Maze): Buffer {
  const side = Math.max(maze.width, maze.height) > 16 ? 32 : 16;
  const bytes = Buffer.alloc(side * side, SOLID);
  cellsOf(maze).forEach(([x, y], i) => (bytes[side * x + y] = maze.walls[i]));
  return bytes;
}
