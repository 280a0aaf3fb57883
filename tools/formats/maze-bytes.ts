// The .maz format, and the C array that holds the same bytes: 16×16 cells, a byte each, at 16x + y.
import { cellsOf, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { blankMaze, checkWalls } from './maze-cells.ts';

const SIDE = 16;
const SOLID = 15;

/** A smaller maze sits in the corner. Rows and columns that are all solid or all zero are taken as its padding. */
export function parseBytes(bytes: Uint8Array, file: string): Maze {
  if (bytes.length !== SIDE * SIDE) {
    throw new InputError(`${file}: it holds ${bytes.length} cells, and this format has ${SIDE * SIDE}`);
  }
  // Some tools keep flags of their own in the high bits.
  const wallsAt = (x: number, y: number): number => bytes[SIDE * x + y] & SOLID;
  const isPadding = (walls: (i: number) => number): boolean =>
    [0, SOLID].some((filler) => [...Array(SIDE).keys()].every((i) => walls(i) === filler));
  let [width, height] = [SIDE, SIDE];
  while (width > 1 && isPadding((y) => wallsAt(width - 1, y))) width--;
  while (height > 1 && isPadding((x) => wallsAt(x, height - 1))) height--;

  const maze = blankMaze(width, height, file);
  maze.walls.set(cellsOf(maze).map((cell) => wallsAt(...cell)));
  return checkWalls(maze, () => file);
}

export function formatBytes(maze: Maze, file: string): Buffer {
  if (Math.max(maze.width, maze.height) > SIDE) {
    const size = `${maze.width}×${maze.height}`;
    throw new InputError(`${file}: this format holds 16×16 cells, and the maze is ${size}; use .txt, .map or .num`);
  }
  const bytes = Buffer.alloc(SIDE * SIDE, SOLID);
  cellsOf(maze).forEach(([x, y], i) => (bytes[SIDE * x + y] = maze.walls[i]));
  return bytes;
}

const withoutComments = (text: string): string =>
  text.replace(/\/\*[^]*?(?:\*\/|$)|\/\/.*/g, (comment) => comment.replace(/[^\n]/g, ''));

const ARRAY_START = /\][^[\]={;]*=\s*\{/;

export function looksLikeC(text: string): boolean {
  return ARRAY_START.test(withoutComments(text));
}

/** Reads the first array, whether it is flat or `[16][16]`. */
export function parseC(text: string, file: string): Maze {
  const code = withoutComments(text);
  const opening = ARRAY_START.exec(code)!;
  const start = opening.index + opening[0].length;
  const body = code.slice(start).split(';')[0];
  const bytes = [...body.matchAll(/[^\s,{}]+/g)].map(({ 0: token, index }) => {
    const digits = token.replace(/u$/i, '');
    const value = Number(digits.replace(/^0(?=\d)/, '0o'));
    if (Number.isInteger(value) && value >= 0 && value < 256) return value;
    const line = code.slice(0, start + index).split('\n').length;
    throw new InputError(`${file}:${line}: ${JSON.stringify(token.slice(0, 20))} is not a number from 0 to 255`);
  });
  if (!body.trimEnd().endsWith('}')) throw new InputError(`${file}: the maze is cut short: its array has no end`);
  return parseBytes(Uint8Array.from(bytes), file);
}

export function formatC(maze: Maze, file: string): string {
  const bytes = [...formatBytes(maze, file)].map((byte) => `0x0${byte.toString(16).toUpperCase()},`);
  const rows = [...Array(SIDE).keys()].map((x) => `  ${bytes.slice(SIDE * x, SIDE * (x + 1)).join(' ')}`);
  const legend = '/* The walls of cell x, y are at 16 * x + y: north 1, east 2, south 4, west 8. */';
  return [legend, 'const unsigned char maze[] = {', ...rows, '};', ''].join('\n');
}
