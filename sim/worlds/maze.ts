export type Cell = [x: number, y: number];

/** A whole maze. x runs east and y north from the south-west corner. */
export interface Maze {
  width: number;
  height: number;
  /** For the cell at `x + y * width`: north 1, east 2, south 4, west 8. */
  walls: Uint8Array;
  start: Cell;
  goals: Cell[];
}

/** North, east, south, west. */
export const STEPS: Cell[] = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Every cell, in the order of `walls`. */
export function cellsOf(maze: Maze): Cell[] {
  return Array.from({ length: maze.width * maze.height }, (_, i) => cellOf(maze, i));
}

export function cellOf({ width }: Pick<Maze, 'width'>, index: number): Cell {
  return [index % width, Math.floor(index / width)];
}

export function indexOf({ width }: Pick<Maze, 'width'>, [x, y]: Cell): number {
  return x + y * width;
}

export function stepFrom([x, y]: Cell, heading: number): Cell {
  return [x + STEPS[heading][0], y + STEPS[heading][1]];
}

export function isInside(maze: Maze, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < maze.width && y < maze.height;
}

export function hasWall(maze: Maze, x: number, y: number, heading: number): boolean {
  return !!(maze.walls[x + y * maze.width] & (1 << heading));
}

export function isGoal(maze: Maze, x: number, y: number): boolean {
  return maze.goals.some((goal) => goal[0] === x && goal[1] === y);
}

/** Whether the start is where a contest has it, in the left or the right corner of the south side. */
export function startsInCorner({ start: [x, y], width }: Maze): boolean {
  return y === 0 && (x === 0 || x === width - 1);
}
