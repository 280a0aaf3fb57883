// The .num format of the mms simulator: a line `X Y N E S W` for each cell.
import { cellsOf, hasWall, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { blankMaze, checkWalls } from './maze-cells.ts';

const CELL_LINE = /^\d{1,9}[ \t]+\d{1,9}([ \t]+[01]){4}$/;

export function looksLikeNum(text: string): boolean {
  return text.split('\n').some((line) => CELL_LINE.test(line.trim()));
}

export function parseNum(text: string, file: string): Maze {
  const lines = text.split('\n').map((line) => line.trim());
  const cells = new Map<string, { line: number; walls: number }>();
  let [width, height] = [0, 0];
  lines.forEach((line, i) => {
    // A title, a heading or a note has no place in the format, and does no harm.
    if (!CELL_LINE.test(line) && !/^[-\d][-\d\s]*$|^-?\d+\s+-?\d+\s/.test(line)) return;
    if (!CELL_LINE.test(line)) throw new InputError(`${file}:${i + 1}: expected X Y N E S W, each wall 0 or 1`);
    const [x, y, ...sides] = line.split(/\s+/).map(Number);
    const earlier = cells.get(`${[x, y]}`);
    if (earlier) throw new InputError(`${file}:${i + 1}: cell ${x},${y} is already on line ${earlier.line}`);
    cells.set(`${[x, y]}`, { line: i + 1, walls: sides.reduce((walls, side, way) => walls | (side << way), 0) });
    [width, height] = [Math.max(width, x + 1), Math.max(height, y + 1)];
  });

  const maze = blankMaze(width, height, file);
  cellsOf(maze).forEach((cell, i) => {
    const listed = cells.get(`${cell}`);
    if (!listed) throw new InputError(`${file}: the maze is cut short: cell ${cell} has no line`);
    maze.walls[i] = listed.walls;
  });
  return checkWalls(maze, (x, y) => `${file}:${cells.get(`${[x, y]}`)!.line}`);
}

export function formatNum(maze: Maze): string {
  return cellsOf(maze)
    .sort((a, b) => a[0] - b[0])
    .map(([x, y]) => `${[x, y, ...[0, 1, 2, 3].map((way) => Number(hasWall(maze, x, y, way)))].join(' ')}\n`)
    .join('');
}
