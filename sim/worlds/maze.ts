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

export function isInside(maze: Maze, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < maze.width && y < maze.height;
}

export function hasWall(maze: Maze, x: number, y: number, heading: number): boolean {
  return !!(maze.walls[x + y * maze.width] & (1 << heading));
}

export function isGoal(maze: Maze, x: number, y: number): boolean {
  return maze.goals.some((goal) => goal[0] === x && goal[1] === y);
}
