import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../tools/errors.ts';
import { decodeMaze, WRITERS } from '../../../tools/formats/maze-file.ts';
import { formatMaze } from '../../../tools/formats/maze-text.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { anyMaze } from '../../support/mazes.ts';
import { anySaving, saved } from '../../support/saved.ts';

const RUNS = { seed: 7, numRuns: 100 };
const read = (contents) => decodeMaze(Buffer.from(contents), 'm');
const MAZE = generateMaze(6, 1);
const TEXT = formatMaze(MAZE);
const LINES = TEXT.split('\n');

const anyProse = fc.constantFrom(
  '',
  'Finale, Zürich',
  '2024',
  '2024-05-01 12:00',
  '16 x 16',
  '# Maze 3: goal at G, start at S',
  'Final\n=====',
  '-------------',
  '=============\nJapan finals\n=============',
  '+-------+\n| Final |\n+-------+',
  '#########\n# Final #\n#########',
  '| mouse | time |\n| Zippy | 9.1  |',
  'o is a post, and --- a wall',
  '```',
);
const amidProse = (title, text, note) => `${title}\n${text}${note}`;

const anyStyle = fc.record({
  post: fc.constantFrom(...'o+.*#O·'),
  walls: fc.constantFrom('-|', '-|', '=|', '_|', '-!', '-:'),
  width: fc.integer({ min: 1, max: 5 }),
  isLower: fc.boolean(),
});

function redrawn(maze, { post, walls: [across, up], width, isLower }) {
  const cells = (line, redraw) => line.replace(/(.)(...)?/g, (_, edge, inner) => redraw(edge, inner));
  const centred = (mark) => mark.padStart((width + 1) >> 1).padEnd(width);
  const lines = formatMaze(maze).trimEnd().split('\n');
  const posts = (_edge, inner) => post + (inner ? (inner.trim() ? across : ' ').repeat(width) : '');
  const sides = (edge, inner) =>
    edge.replace('|', up) + (inner ? centred(isLower ? inner.trim().toLowerCase() : inner.trim()) : '');
  return `${lines.map((line, i) => cells(line, i % 2 ? sides : posts)).join('\n')}\n`;
}

const withGoalApart = (maze) => maze.goals.every((goal) => `${goal}` !== `${maze.start}`);
const anyContestMaze = fc.tuple(fc.integer({ min: 5, max: 9 }), fc.nat(30)).map((each) => generateMaze(...each));
const anyDrawable = anyMaze(9).filter((maze) => withGoalApart(maze) && maze.height > 1);

test('a drawing reads the same in any style, amid any titles and notes, however it is saved', () => {
  const check = (maze, style, title, note, saving) =>
    void expect(read(saved(amidProse(title, redrawn(maze, style), note), saving))).toEqual(maze);
  fc.assert(fc.property(anyDrawable, anyStyle, anyProse, anyProse, anySaving, check), RUNS);
});

test('a drawing in one character reads the same at any width of cell', () => {
  const check = (maze, sign, width, title, note) => {
    const text = redrawn(maze, { post: sign, walls: sign + sign, width });
    expect(read(amidProse(title, text, note))).toEqual(maze);
  };
  const [anySign, anyWidth] = [fc.constantFrom(...'#*X█'), fc.integer({ min: 1, max: 5 })];
  fc.assert(fc.property(anyContestMaze, anySign, anyWidth, anyProse, anyProse, check), RUNS);
});

test('a .num and a C array read the same amid any titles and notes, however they are saved', () => {
  const check = (maze, format, separator, title, note, saving) => {
    const clean = WRITERS[format](maze);
    const text = format === '.num' ? clean.replaceAll(' ', separator) : clean;
    expect(read(saved(amidProse(title, text, note), saving))).toEqual(read(clean));
  };
  const [anyFormat, anySeparator] = [fc.constantFrom('.num', '.c'), fc.constantFrom(' ', '\t', '  ', ', ', ';')];
  fc.assert(fc.property(anyContestMaze, anyFormat, anySeparator, anyProse, anyProse, anySaving, check), RUNS);
});

const withTabs = (width) => TEXT.replace(new RegExp(`.{${width}}`, 'g'), (part) => part.replace(/ {2,}$/, '\t'));

test.each([
  ['tabs at stops of 8', withTabs(8)],
  ['tabs at stops of 4', withTabs(4)],
  ['a tab for each four spaces', TEXT.replaceAll('    ', '\t')],
  ['no-break spaces', TEXT.replaceAll(' ', '\xa0')],
  ['all but its first row indented', TEXT.replaceAll('\n', '\n    ')],
  ['other posts at its corners', TEXT.replace(/^o(.*)o$/gm, '+$1+')],
  ['lines for walls', TEXT.replaceAll('o', '┼').replaceAll('-', '─').replaceAll('|', '│')],
  ['a title in Latin-1', Buffer.from(`Zürich\n${TEXT}`, 'latin1')],
])('a drawing with %s reads the same', (_how, contents) => {
  expect(read(contents)).toEqual(MAZE);
});

test('a cell that is filled in is shut, in a drawing of one character', () => {
  const shut = ['#########', '#   #####', '#   #####', '#       #', '#########'].join('\n');
  expect([...read(shut).walls]).toEqual([12, 7, 11, 15]);
});

test('a .maz reads the same with a line end after it', () => {
  expect(read(Buffer.concat([WRITERS['.maz'](MAZE), Buffer.from('\r\n')])).walls).toEqual(MAZE.walls);
});

test.each(['.txt', '.num', '.maz', '.c'])('a %s that is cut short at any byte is refused', (format) => {
  const whole = Buffer.from(WRITERS[format](MAZE));
  const length = { '.maz': 256, '.c': whole.lastIndexOf('}') + 1 }[format] ?? whole.length - 1;
  for (let end = 0; end < length; end++) expect(() => read(whole.subarray(0, end)), `${end}`).toThrow(InputError);
});

const edited = (at, count, ...lines) => LINES.toSpliced(at, count, ...lines).join('\n');

test.each([
  [/^m:5: the outer wall is open at cell \d,0, or the maze is cut short/, edited(5, 99)],
  [/^m:4: the maze is cut short/, edited(4, 99)],
  [/^m:1: the maze is cut short/, edited(1, 99)],
  [/^m:1: the maze is cut short, or its north wall is not whole/, TEXT.replace('---', '   ')],
  [/^m:4: this row is outside the maze on lines 1 to 3/, `+---+\n| 7 |\n+---+\n${TEXT.replace('---', '   ')}`],
  [/^m:3: a row of posts is missing/, edited(2, 1)],
  [/^m:4: a row of cells is missing/, edited(3, 1)],
  [/^m:3: "- {2}" beside cell 0,4 is neither a wall nor a gap/, edited(2, 1, `o-  ${LINES[2].slice(4)}`)],
  [/^m:3: " G " beside cell 0,4 is neither/, edited(2, 1, `o G ${LINES[2].slice(4)}`)],
  [/^m:2: a wall stands inside cell 0,5/, edited(1, 1, `|  | ${LINES[1].slice(5)}`)],
  [/^m:16: this row is outside the maze on lines 1 to 13/, `${TEXT}\n${TEXT}`],
  [/^m:\d+: this text is not UTF-8/, Buffer.from(TEXT.replace('o   o', 'o \xa0 o'), 'latin1')],
  [/^m: no maze found; this text is not UTF-8/, Buffer.from(TEXT, 'utf16le')],
  [/^m:10001: a maze file has at most 10000 lines/, 'a\n'.repeat(10_001)],
  [/^m:3: cell 0,0 is open to the east, where/, WRITERS['.c'](MAZE).replace('0x0E', '0x0C')],
])('a broken maze gives %s', (message, text) => {
  expect(() => read(text)).toThrow(message);
});
