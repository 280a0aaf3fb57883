// A maze as a C array: the bytes of a .maz, or the same by rows.
import { cellsOf, hasWall, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { CELL_COUNTS, formatBytes, parseBytes } from './maze-bytes.ts';
import { blankMaze, type Tell } from './maze-cells.ts';
import { blanked, lineAt, quoted } from './text-file.ts';

/** Its initialiser, flat or nested, is the group. */
const ARRAY = /\][^[\]={;]*=\s*(\{[^;[]*)/g;
const BY_COLUMNS = '[x][y], with north 1, east 2, south 4, west 8';
const BY_ROWS = '[y][x], with east 1, north 2, west 4, south 8';

const withoutComments = (text: string): string => text.replace(/\/\*[^]*?(?:\*\/|$)|\/\/.*/g, blanked);

export const looksLikeC = (text: string): boolean => withoutComments(text).search(ARRAY) >= 0;

/** Mirrored in the diagonal through the start, so that north and east change places, as do south and west. */
function transposed(maze: Maze, file: string): Maze {
  const mirrored = blankMaze(maze.height, maze.width, file);
  const swapped = (walls: number): number => ((walls & 0b0101) << 1) | ((walls & 0b1010) >> 1);
  mirrored.walls.set(cellsOf(mirrored).map(([x, y]) => swapped(maze.walls[y + x * maze.width])));
  return mirrored;
}

/**
 * An array by rows is also a sound maze by columns: its own transpose. A comment may say which it is. Otherwise the
 * start tells, since the rules have it open to the north alone.
 */
function oriented(byColumns: Maze, text: string, file: string, tell: Tell): Maze {
  const byRows = transposed(byColumns, file);
  const [saysColumns, saysRows] = [/\[x\] ?\[y\]|\* x \+ y/i.test(text), /\[y\] ?\[x\]/i.test(text)];
  if (saysColumns !== saysRows) return saysRows ? byRows : byColumns;
  const [opensNorth, opensEast] = [0, 1].map((heading) => !hasWall(byColumns, 0, 0, heading));
  if ((opensNorth && !opensEast) || JSON.stringify(byRows) === JSON.stringify(byColumns)) return byColumns;
  if (opensNorth === opensEast)
    throw new InputError(
      `${file}: the array may be ${BY_COLUMNS}, or ${BY_ROWS}; say [x][y] or [y][x] in a comment`,
    );
  tell(`${file}: read as ${BY_ROWS}, so that its start opens north; say [x][y] in a comment if that is wrong`);
  return byRows;
}

/** Reads the first array of a maze's size, since a goal or a name may stand before it. */
export function parseC(text: string, file: string, tell: Tell): Maze {
  const code = withoutComments(text);
  let best = { misfit: Infinity, body: '', start: 0 };
  for (const { 0: whole, 1: body, index } of code.matchAll(ARRAY)) {
    const misfit = Math.min(...CELL_COUNTS.map((count) => Math.abs(body.split(',', 2 * count).length - count)));
    if (misfit < best.misfit) best = { misfit, body, start: index + whole.length - body.length };
  }
  const { body, start } = best;
  const placeAt = (offset: number): string => `${file}:${lineAt(code, start + offset)}`;
  const end = placeAt(body.trimEnd().length);
  if (body.split('}').length < body.split('{').length)
    throw new InputError(`${end}: the maze is cut short: its array has no end`);
  const values: RegExpExecArray[] = [];
  for (const value of body.slice(0, body.lastIndexOf('}')).matchAll(/[^\s,{}]+/g))
    if (values.push(value) > CELL_COUNTS[1]) throw new InputError(`${end}: the array has more than 1024 cells`);
  const bytes = values.map(({ 0: token, index: offset }) => {
    const value = Number(token.replace(/(?<=.)(ul{0,2}|l{1,2})$/i, '').replace(/^0(?=\d)/, '0o'));
    if (Number.isInteger(value) && value >= 0 && value < 256) return value;
    throw new InputError(`${placeAt(offset)}: ${quoted(token)} is not a number from 0 to 255`);
  });
  const byColumns = parseBytes(Uint8Array.from(bytes), end, (cell) => placeAt(values[cell].index));
  return oriented(byColumns, text, file, tell);
}

export function formatC(maze: Maze): string {
  const bytes = [...formatBytes(maze)].map((byte) => `0x0${byte.toString(16).toUpperCase()},`);
  const side = Math.sqrt(bytes.length);
  const rows = [...Array(side).keys()].map((x) => `  ${bytes.slice(side * x, side * (x + 1)).join(' ')}`);
  const legend = `/* The walls of cell x, y are at ${side} * x + y: north 1, east 2, south 4, west 8. */`;
  return [legend, 'const unsigned char maze[] = {', ...rows, '};', ''].join('\n');
}
