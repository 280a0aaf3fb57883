import { centreCells, LARGEST_SIDE } from '../../firmware/maze/map.ts';
import { hasWall, isGoal, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { readTextFile } from './text-file.ts';

/** The north wall: posts of one kind, a like number of characters apart. */
const TOP_ROW = /^(\s*)(\S)([-=_]+)\2(?:\3\2)*\s*$/;

export function centreGoals(width: number, height: number): Cell[] {
  return centreCells(width, height).map((cell) => [cell % width, Math.floor(cell / width)]);
}

/** Reads a drawing of posts and walls. Without marks, the start is (0, 0) and the goal is the centre. */
export function parseMaze(text: string, file = 'maze'): Maze {
  const lines = text.split(/\r?\n/).map((line, i) => ({ text: line.trimEnd(), number: i + 1 }));
  const first = lines.findIndex((line) => TOP_ROW.test(line.text));
  if (first < 0) throw new InputError(`${file}: no maze found; its first row should look like o---o---o`);
  const [, indent, post, wall] = TOP_ROW.exec(lines[first].text)!;
  const pitch = wall.length + 1;
  const span = lines[first].text.length - indent.length;
  const drawn = lines.slice(first).filter((line) => line.text);
  // A note may follow the maze.
  const last = drawn.findLastIndex(
    (line) => line.text.trim().startsWith(post + wall) || line.text[indent.length] === '|',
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
  if (Math.max(width, height) > LARGEST_SIDE)
    throw fault(0, `the maze is ${width}×${height}; the largest is ${LARGEST_SIDE}×${LARGEST_SIDE}`);

  const maze: Maze = { width, height, walls: new Uint8Array(width * height), start: [0, 0], goals: [] };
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
      if (mark.includes('G')) maze.goals.push([x, y]);
      if (mark.includes('S')) maze.start = [x, y];
      if (mark.includes('S') && ++starts > 1) throw fault(row, 'a second start is marked');
    }
  }
  if (!maze.goals.length) maze.goals = centreGoals(width, height);
  return maze;
}

export function readMazeFile(file: string): Maze {
  return parseMaze(readTextFile(file), file);
}

/** `markOf` gives one character for the middle of a cell that is neither start nor goal. */
export function formatMaze(maze: Maze, markOf: (x: number, y: number) => string = () => ' '): string {
  const columns = [...Array(maze.width).keys()];
  const posts = (y: number, heading: number): string =>
    `o${columns.map((x) => (hasWall(maze, x, y, heading) ? '---o' : '   o')).join('')}`;
  const mark = (x: number, y: number): string =>
    `${[x, y]}` === `${maze.start}` ? 'S' : isGoal(maze, x, y) ? 'G' : markOf(x, y);
  const lines = [posts(maze.height - 1, 0)];
  for (let y = maze.height - 1; y >= 0; y--) {
    lines.push(
      `|${columns.map((x) => ` ${mark(x, y)} ${hasWall(maze, x, y, 1) ? '|' : ' '}`).join('')}`,
      posts(y, 2),
    );
  }
  return `${lines.join('\n')}\n`;
}
