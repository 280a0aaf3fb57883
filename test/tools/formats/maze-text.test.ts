import { expect, test } from 'vitest';
import { formatMaze, parseMaze } from '../../../tools/formats/maze-text.ts';
import { mazeWith } from '../../support/mazes.ts';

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
  ['any character for a wall', TEXT.replace(/[-o|]/g, '#')],
  ['a title that is ruled off', `Final\n=====\n${TEXT}`],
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
  ['the largest is 32×32', formatMaze(mazeWith(33, 2, () => false))],
])('a broken maze gives "%s"', (message, text) => {
  expect(() => parseMaze(text, 'm')).toThrow(message);
});
