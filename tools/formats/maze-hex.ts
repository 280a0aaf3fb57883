// The .dat format: three numbers that end with the size, then a hex digit for each cell, in rows from the north.
import { cellsOf, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { blankMaze, checkWalls, mazeLinesOf } from './maze-cells.ts';

export const looksLikeHexRows = (text: string): boolean => /^\s*(\d{1,2}[^\S\n]*\n\s*){3}[\da-f]\b/i.test(text);

export function parseHexRows(text: string, file: string): Maze {
  const lines = mazeLinesOf(text, file);
  const sides = lines.slice(1, 3).map((line) => Number(line.text));
  const rows = lines.slice(3).map((line) => ({ digits: line.text.trim().split(/\s+/), number: line.number }));
  // The rows show which of the two sides is the width.
  const [width, height] = rows[0].digits.length === sides[1] ? sides.reverse() : sides;
  const isRow = ({ digits }: (typeof rows)[0]): boolean =>
    digits.length === width && digits.every((digit) => /^[\da-f]$/i.test(digit));
  const bad = rows.find((row, i) => isRow(row) !== i < height);
  if (bad || !height || rows.length < height)
    throw new InputError(`${file}:${(bad ?? rows.at(-1)!).number}: expected ${height} rows of ${width} hex digits`);
  const maze = blankMaze(width, height, file);
  maze.walls.set(cellsOf(maze).map(([x, y]) => parseInt(rows[height - 1 - y].digits[x], 16)));
  return checkWalls(maze, (_x, y) => `${file}:${rows[height - 1 - y].number}`);
}
