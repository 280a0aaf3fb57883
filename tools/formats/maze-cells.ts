// What the formats of a maze have in common.
import { centreCells, LARGEST_SIDE } from '../../firmware/maze/map.ts';
import { cellOf, cellsOf, hasWall, isInside, STEPS, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { InputError } from '../errors.ts';
import { MOST_MAZE_LINES } from './limits.ts';
import { linesOf, withPlainSpaces, type Line } from './text-file.ts';

const SIDES = ['north', 'east', 'south', 'west'];

/** Is told how something in a file was taken, where the user may have meant otherwise. */
export type Tell = (note: string) => void;

export function centreGoals(width: number, height: number): Cell[] {
  return centreCells(width, height).map((cell) => cellOf({ width }, cell));
}

/** A maze with no walls and no marks: the start is (0, 0) and the goal is the centre. `place` begins a message. */
export function blankMaze(width: number, height: number, place: string): Maze {
  if (Math.max(width, height) > LARGEST_SIDE) {
    throw new InputError(
      `${place}: the maze is ${width}×${height}; the largest is ${LARGEST_SIDE}×${LARGEST_SIDE}`,
    );
  }
  return { width, height, walls: new Uint8Array(width * height), start: [0, 0], goals: centreGoals(width, height) };
}

/** Refuses a cell that the user has named, and the maze lacks. `prefix` begins the message. */
export function checkInside(maze: Maze, cells: (Cell | undefined)[], prefix: string): void {
  const outside = cells.find((cell) => cell && !isInside(maze, ...cell));
  if (outside) throw new InputError(`${prefix}${outside} is outside the ${maze.width}×${maze.height} maze`);
}

/** The lines that are not blank. */
export function mazeLinesOf(text: string, file: string): Line[] {
  const lines: Line[] = [];
  for (const { text: line, number } of linesOf(text)) {
    if (lines.push({ text: withPlainSpaces(line), number }) > MOST_MAZE_LINES)
      throw new InputError(`${file}:${number}: a maze file has at most ${MOST_MAZE_LINES} lines`);
  }
  return lines;
}

/** `isLast` says that a file ends on this side of the maze. */
export const openWall = (x: number, y: number, isLast: boolean): string =>
  `the outer wall is open at cell ${x},${y}${isLast ? ', or the maze is cut short' : ''}`;

/** Refuses a gap in the outer wall, or a wall that only one of its two cells has. */
export function checkWalls(maze: Maze, placeOf: (x: number, y: number) => string, mayBeCut = false): Maze {
  for (const [x, y] of cellsOf(maze)) {
    STEPS.forEach(([dx, dy], heading) => {
      if (hasWall(maze, x, y, heading)) return;
      const next: Cell = [x + dx, y + dy];
      if (!isInside(maze, ...next))
        throw new InputError(`${placeOf(x, y)}: ${openWall(x, y, mayBeCut && heading < 2)}`);
      if (!hasWall(maze, ...next, heading ^ 2)) return;
      throw new InputError(
        `${placeOf(x, y)}: cell ${x},${y} is open to the ${SIDES[heading]}, where cell ${next} has a wall`,
      );
    });
  }
  return maze;
}
