import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeMaze, encodeMaze, readMazeFile } from '../../../tools/formats/maze-file.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { anyMaze, drawn } from '../../support/mazes.ts';
import { scratchFile } from '../../support/scratch.ts';

const SMALL = drawn('+---+---+---+', '|           |', '+   +---+   +', '|   |       |', '+---+---+---+');
const NUM = '0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 1 0 1 1\n1 1 1 0 1 0\n2 0 0 1 1 0\n2 1 1 1 0 0\n';
const padded = (filler) =>
  Buffer.from(Array.from({ length: 256 }, (_, i) => ({ 0: 14, 1: 9, 16: 13, 17: 5, 32: 6, 33: 3 })[i] ?? filler));
const cArray = (bytes) => `// walls [x] = { y }\nint maze[256] = {\n${[...bytes].join(',\n')}\n};`;

const written = (name, maze) => encodeMaze(maze, name);

test('each format is written as its users know it', () => {
  expect(written('m.num', SMALL).toString()).toBe(NUM);
  expect(written('m.MAZ', SMALL)).toEqual(padded(15));
  expect(written('m.map', SMALL).toString().split('\n').slice(1, 3)).toEqual(['|           |', '+   +---+   +']);
  expect(written('m.c', SMALL).toString()).toContain('maze[] = {\n  0x0E, 0x09, 0x0F,');
});

test.each([
  ['a .num', 'm.num', NUM],
  ['a .num in another order, with a heading', 'm.num', `X Y N E S W\r\n${NUM.split('\n').reverse().join('\r\n')}`],
  ['a .maz that holds .num text', 'm.maz', NUM],
  ['a .num in UTF-16', 'm.num', Buffer.from(`\ufeff${NUM}`, 'utf16le')],
  ['a .maz padded with solid cells', 'm.maz', padded(15)],
  ['a .maz padded with zeros', 'm', padded(0)],
  ['a .maz with flags in the high bits', 'm.maz', padded(15).map((byte) => byte | 0xf0)],
  ['rows of hex digits', 'm.dat', '0\n3\n2\n9 5 3\ne d 6\n'],
  ['rows of hex digits, with the height first', 'm.dat', '0\r\n2\r\n3\r\n9 5 3 \r\nE D 6\r\nour best: 9 s'],
  ['a C array in decimal', 'm.c', cArray(padded(15))],
  ['a C array under a drawing of another maze', 'm.c', `/*\no---o\n|   |\no---o\n*/\n${cArray(padded(15))}`],
  [
    'a C array of rows',
    'm.h',
    `uint8_t m[16][16] = {{${padded(15)
      .join()
      .replace(/((?:\d+,){16})/g, '$1},{')}}};`,
  ],
])('%s is read by its content', (_what, name, contents) => {
  expect(readMazeFile(scratchFile(name, contents))).toEqual(SMALL);
});

test.each([
  ['m.num:2: expected X Y N E S W', NUM.replace('0 1 1 0 0 1', '0 1 2 0 0 1')],
  ['m.num:6: expected X Y N E S W', NUM.slice(0, -5)],
  ['m.num: the maze is cut short: cell 2,1 has no line', NUM.slice(0, -12)],
  ['m.num:7: cell 0,0 is already on line 1', NUM + NUM],
  ['m.num:1: cell 0,0 is open to the east, where cell 1,0 has a wall', NUM.replace('0 0 0 1', '0 0 0 0')],
  ['m.num:1: the outer wall is open at cell 0,0', NUM.replace('1 1 1\n', '1 0 1\n')],
  ['m.num: the maze is 999999999×2; the largest is 32×32', `${NUM}999999998 0 1 1 1 1`],
  ['m.maz: it holds 255 cells, and this format has 256', padded(15).subarray(1)],
  ['m.maz: the outer wall is open', Buffer.alloc(256)],
  ['m.c:4: "9x" is not a number from 0 to 255', cArray(padded(15)).replace('9,', '9x,')],
  ['m.c:44: the maze is cut short', cArray(padded(15)).slice(0, 200)],
  ['m.dat:4: expected 2 rows of 3 hex digits', '0\n3\n2\n9 5 3\n'],
  ['m.dat:5: expected 2 rows of 3 hex digits', '0\n3\n2\n9 5 3\ne d'],
  ['m.dat:5: cell 0,0 is open to the east', '0\n3\n2\n9 5 3\nc d 6'],
  ['m.txt: the file is empty', '\n'],
  ['m.txt: no maze found', 'hello'],
])('a broken file gives "%s"', (message, contents) => {
  expect(() => readMazeFile(scratchFile(message.split(':')[0], contents))).toThrow(message);
});

test('any maze comes back from each format with the same walls, and from a drawing with its marks too', () => {
  const check = (maze) => {
    for (const name of ['m.txt', 'm.map']) expect(decodeMaze(written(name, maze), name)).toEqual(maze);
    for (const name of ['m.num', 'm.maz', 'm.c']) {
      const { width, height, walls } = decodeMaze(written(name, maze), name);
      expect([width, height, walls]).toEqual([maze.width, maze.height, maze.walls]);
    }
  };
  for (const side of [16, 17, 32]) check(generateMaze(side, 1));
  // A last row or column that is solid cannot be told from padding.
  const hasOpenCorner = (maze) => maze.walls.at(-1) !== 15;
  fc.assert(fc.property(anyMaze(16).filter(hasOpenCorner), check), { seed: 3, numRuns: 60 });
});

test('an unknown format is refused', () => {
  expect(() => written('m.png', SMALL)).toThrow('must end in one of .txt .map .num .maz .c');
});

function readNoting(text) {
  const notes = [];
  return [decodeMaze(Buffer.from(text), 'm', (note) => notes.push(note)), notes];
}

/** Index [y][x], with east 1, north 2, west 4 and south 8. */
function cByRows({ width, height, walls }, side = 16) {
  const cell = (x, y) =>
    x < width && y < height
      ? [2, 1, 8, 4].reduce((sum, bit, way) => sum + bit * ((walls[x + y * width] >> way) & 1), 0)
      : 15;
  const indices = [...Array(side).keys()];
  return `uint8_t m[${side}][${side}] = {${indices.map((y) => `{${indices.map((x) => cell(x, y))}}`).join(',\n')}};`;
}

test.each([
  [SMALL, 16],
  [generateMaze(16, 4), 16],
  [generateMaze(32, 4), 32],
])('a bare C array by rows is known by its start, and a note says so (%#)', (maze, side) => {
  const [{ width, height, walls }, notes] = readNoting(cByRows(maze, side));
  expect([width, height, walls]).toEqual([maze.width, maze.height, maze.walls]);
  expect(notes).toEqual([expect.stringContaining('read as [y][x]')]);
});

test('a C array whose start opens both ways is refused, unless a comment gives its order', () => {
  const maze = drawn('+---+---+---+', '|       |   |', '+   +---+   +', '|           |', '+---+---+---+');
  expect(() => readNoting(cByRows(maze))).toThrow(/may be \[x\]\[y\].*or \[y\]\[x\]/);
  expect(readNoting(`// wall[y][x]\n${cByRows(maze)}`)).toEqual([maze, []]);
  expect(readNoting(`// wall[x][y]\n${cByRows(maze)}`)[0]).toMatchObject({ width: 2, height: 3 });
});

test('unknown walls are taken to be there, and a note says so; a route in dots is not taken for them', () => {
  const text = ['+---+---+---+', '|           |', '+   + . +   +', '|   .       |', '+---+---+---+'].join('\n');
  expect(readNoting(text)).toEqual([SMALL, ['m: each of its unknown walls, 2 drawn as ".", is taken to be there']]);
  expect(() => readNoting(text.replace('|           |', '| .   .     |'))).toThrow('neither a wall nor a gap');
});
