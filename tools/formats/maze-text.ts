// A maze drawn in characters: .txt, and the .map format of the mms simulator.
import { hasWall, isGoal, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { blankMaze, centreGoals } from './maze-cells.ts';

/** The north wall: posts of one kind, a like number of characters apart. */
const POSTS_AND_WALLS = /^(\s*)([^-=_\s])([-=_]+)\2(?:\3\2)*$/;
/** In a .map any character but a space is a wall, and posts are four apart. */
const SOLID_ROW = /^(\s*)(\S)(\S{3})\S(?:\S{4})*$/;

interface Line {
  text: string;
  number: number;
}

function linesOf(text: string): Line[] {
  const lines = text.split(/\r?\n/).map((line, i) => ({ text: line.trimEnd(), number: i + 1 }));
  return lines.filter((line) => line.text);
}

/** The index of the north wall's line, or -1. A rule under a title has no row of cells below it. */
function findTop(lines: Line[]): number {
  const drawn = lines.findIndex((line) => POSTS_AND_WALLS.test(line.text));
  if (drawn >= 0) return drawn;
  return lines.findIndex(
    ({ text }, i) =>
      SOLID_ROW.test(text) && lines[i + 1]?.text.length === text.length && /\S +\S/.test(lines[i + 1].text),
  );
}

export function looksLikeDrawing(text: string): boolean {
  return findTop(linesOf(text)) >= 0;
}

/** Reads a drawing of posts and walls. Without marks, the start is (0, 0) and the goal is the centre. */
export function parseMaze(text: string, file = 'maze'): Maze {
  const lines = linesOf(text);
  const first = findTop(lines);
  if (first < 0) throw new InputError(`${file}: no maze found; its first row should look like o---o---o`);
  const top = lines[first].text;
  const [, indent, post, wall] = POSTS_AND_WALLS.exec(top) ?? SOLID_ROW.exec(top)!;
  const pitch = wall.length + 1;
  const span = top.length - indent.length;
  const drawn = lines.slice(first);
  // A note may follow the maze.
  const last = drawn.findLastIndex(
    ({ text }) => text.trim().startsWith(post + wall) || text[indent.length] === '|',
  );
  const rows = drawn.slice(0, last + 1).map((line) => ({ ...line, text: line.text.slice(indent.length) }));
  const fault = (row: number, message: string): InputError =>
    new InputError(`${file}:${rows[row].number}: ${message}`);

  const [width, height] = [(span - 1) / pitch, (rows.length - 1) / 2];
  const uneven = rows.findIndex((row) => row.text.length !== span);
  if (uneven >= 0)
    throw fault(uneven, `this row has ${rows[uneven].text.length} characters and the first has ${span}`);
  if (height < 1 || height % 1)
    throw fault(rows.length - 1, 'the maze is cut short: it must end with its south wall');

  const maze = blankMaze(width, height, `${file}:${rows[0].number}`);
  const goals: Cell[] = [];
  let starts = 0;
  for (let y = 0; y < height; y++) {
    const row = 2 * (height - y) - 1;
    for (let x = 0; x < width; x++) {
      const inner = (at: number): string => rows[at].text.slice(x * pitch + 1, (x + 1) * pitch).trim();
      const sides = [inner(row - 1), rows[row].text[(x + 1) * pitch], inner(row + 1), rows[row].text[x * pitch]];
      const outer = [y === height - 1, x === width - 1, y === 0, x === 0];
      sides.forEach((side, heading) => {
        if (side.trim()) maze.walls[x + y * width] |= 1 << heading;
        else if (outer[heading])
          throw fault(row + [-1, 0, 1, 0][heading], `the outer wall is open at cell ${x},${y}`);
      });
      const mark = inner(row).toUpperCase();
      if (mark.includes('G')) goals.push([x, y]);
      if (mark.includes('S')) maze.start = [x, y];
      if (mark.includes('S') && ++starts > 1) throw fault(row, 'a second start is marked');
    }
  }
  return goals.length ? { ...maze, goals } : maze;
}

/** `S` and `G`, or what `otherwise` gives, in the three characters of a cell's middle. */
function middleOf(maze: Maze, x: number, y: number, otherwise: string): string {
  const marks = (`${[x, y]}` === `${maze.start}` ? 'S' : '') + (isGoal(maze, x, y) ? 'G' : '');
  return (marks || otherwise).padEnd(2).padStart(3);
}

function draw(maze: Maze, post: string, middle: (x: number, y: number) => string): string {
  const columns = [...Array(maze.width).keys()];
  const posts = (y: number, heading: number): string =>
    post + columns.map((x) => (hasWall(maze, x, y, heading) ? '---' : '   ') + post).join('');
  const lines = [posts(maze.height - 1, 0)];
  for (let y = maze.height - 1; y >= 0; y--) {
    lines.push(`|${columns.map((x) => middle(x, y) + (hasWall(maze, x, y, 1) ? '|' : ' ')).join('')}`, posts(y, 2));
  }
  return `${lines.join('\n')}\n`;
}

/** `markOf` gives up to three characters for the middle of a cell that is neither start nor goal. */
export function formatMaze(maze: Maze, markOf: (x: number, y: number) => string = () => ''): string {
  return draw(maze, 'o', (x, y) => middleOf(maze, x, y, markOf(x, y)));
}

/** A .map has no marks of its own, but mms passes over them, so they are written where they tell something. */
export function formatMap(maze: Maze): string {
  const isUsual = `${maze.start}` === '0,0' && `${maze.goals}` === `${centreGoals(maze.width, maze.height)}`;
  return draw(maze, '+', (x, y) => (isUsual ? '   ' : middleOf(maze, x, y, '')));
}
