// A maze drawn in characters: .txt, and the .map format of the mms simulator.
import { hasWall, isGoal, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { centreGoals, mazeLinesOf, type Tell } from './maze-cells.ts';
import { readDrawing } from './maze-drawing.ts';
import { findDrawing, isRowOfPosts, type Drawing } from './maze-rows.ts';
import type { Line } from './text-file.ts';

/** The spaces that a tab in this column stands for. */
type Tab = (column: number) => number;

const stopsOf = (width: number) => (column: number) => width - (column % width);
/** A file does not say how wide its tabs are, but only the right width lines its rows up. */
const TABS: Tab[] = [stopsOf(8), () => 1, stopsOf(4), stopsOf(2), () => 4, () => 3, () => 2, () => 8];
/** More than a row of 32 cells takes, so a longer line need not be lined up. */
const LONGEST_TABBED = 300;

function untabbed(text: string, tab: Tab): string {
  if (text.length > LONGEST_TABBED) return text;
  let added = 0;
  const spaces = (_tab: string, at: number): string => {
    const count = at + added > LONGEST_TABBED ? 1 : tab(at + added);
    added += count - 1;
    return ' '.repeat(count);
  };
  return text.replace(/\t/g, spaces);
}

const evenRowsOf = ({ rows }: Drawing): number =>
  rows.filter((row) => row.text.length === rows[0].text.length).length;

function drawingIn(lines: Line[]): Drawing | undefined {
  let best: Drawing | undefined;
  for (const tab of lines.some((line) => line.text.includes('\t')) ? TABS : TABS.slice(0, 1)) {
    const drawing = findDrawing(lines.map(({ text, number }) => ({ text: untabbed(text, tab), number })));
    if (drawing && (!best || evenRowsOf(drawing) > evenRowsOf(best))) best = drawing;
  }
  return best;
}

export function looksLikeDrawing(text: string, file: string): boolean {
  const lines = mazeLinesOf(text, file);
  return lines.some((line) => isRowOfPosts(line.text)) || !!drawingIn(lines);
}

/** Reads a drawing of posts and walls. Without marks, the start is (0, 0) and the goal is the centre. */
export function parseMaze(text: string, file = 'maze', tell: Tell = () => {}): Maze {
  const lines = mazeLinesOf(text, file);
  const drawing = drawingIn(lines);
  if (drawing) return readDrawing(drawing, file, tell);
  const first = lines.find((line) => isRowOfPosts(line.text));
  if (!first) throw new InputError(`${file}: no maze found; its first row should look like o---o---o`);
  throw new InputError(`${file}:${first.number}: the maze is cut short, or its north wall is not whole`);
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
