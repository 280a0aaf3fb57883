import { expect, test } from 'vitest';
import { hasWall, isGoal } from '../../../sim/worlds/maze.ts';
import { formatMaze, parseMaze } from '../../../tools/formats/maze-text.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';

const TEXT = 'o---o---o---o\n|       | G |\no   o---o   o\n| S         |\no---o---o---o\n';

test('walls, start and goal are read, with y running north', () => {
  expect(parseMaze(TEXT)).toEqual({
    width: 3,
    height: 2,
    walls: Uint8Array.of(12, 5, 6, 9, 7, 11),
    start: [0, 0],
    goals: [[2, 1]],
  });
});

test('without marks the goal is the centre', () => {
  expect(parseMaze(TEXT.replace(/[SG]/g, ' ')).goals).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test.each([
  ['other posts and lower-case marks', TEXT.replaceAll('o', '+').toLowerCase()],
  [
    'a title, a note, indentation and CRLF',
    `Final\r\n\r\n${TEXT.replace(/^(?=.)/gm, '  ').replaceAll('\n', ' \r\n')}our best: 9 s`,
  ],
  ['narrow cells', 'o-o-o-o\n|   |G|\no o-o o\n|S    |\no-o-o-o'],
])('a maze with %s reads the same', (_how, text) => {
  expect(parseMaze(text)).toEqual(parseMaze(TEXT));
});

test.each([
  ['no maze found', 'hello'],
  ['m:2: the maze is cut short', TEXT.slice(0, 28)],
  ['m:4: the outer wall is open at cell 0,0', TEXT.replace('| S', '  S')],
  ['m:4: this row has 12 characters and the first has 13', TEXT.replace('S ', 'S')],
  ['m:2: a second start', TEXT.replace('G', 'S')],
  ['the largest is 32×32', formatMaze(generateMaze(33, 1))],
])('a broken maze gives "%s"', (message, text) => {
  expect(() => parseMaze(text, 'm')).toThrow(message);
});

test('a generated maze is legal for a contest, and survives being written and read', () => {
  for (let seed = 0; seed < 50; seed++) {
    const maze = generateMaze(16, seed);
    expect(parseMaze(formatMaze(maze))).toEqual(maze);
    expect(maze.walls[0]).toBe(14);
    const openSides = maze.goals.flatMap(([x, y]) =>
      [0, 1, 2, 3].filter((heading) => !hasWall(maze, x, y, heading)),
    );
    expect(openSides).toHaveLength(4 * 2 + 1);
    for (let post = 0; post < 15 * 15; post++) {
      const [x, y] = [post % 15, Math.floor(post / 15)];
      const attached =
        hasWall(maze, x, y, 0) ||
        hasWall(maze, x, y, 1) ||
        hasWall(maze, x + 1, y + 1, 2) ||
        hasWall(maze, x + 1, y + 1, 3);
      expect(attached).toBe(!(isGoal(maze, x, y) && isGoal(maze, x + 1, y + 1)));
    }
  }
});
