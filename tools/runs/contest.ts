import type { MouseRig } from '../../board-profiles/rig-schema.ts';
import type { EngineName } from '../../sim/engines/index.ts';
import type { VirtualBoard } from '../../sim/virtual-board.ts';
import { CELL_MM } from '../../sim/worlds/maze-geometry.ts';
import { mazeWorld, type MazeWorld, type TimedPose } from '../../sim/worlds/maze-world.ts';
import { isGoal, startsInCorner, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { rounded } from '../../sim/worlds/rest.ts';
import { InputError } from '../errors.ts';
import { launch, order, runUntilIdle } from './launch.ts';

export const CONTEST_S = 600;

/** From leaving the start cell to entering a goal cell. */
export interface Run {
  startS: number;
  seconds: number;
}

export interface ContestReport {
  /** A search and a speed run, with nothing touched. */
  ok: boolean;
  failure?: string;
  runs: Run[];
  poses: TimedPose[];
}

export const cellAt = ([, x, y]: TimedPose): Cell => [Math.floor(x / CELL_MM), Math.floor(y / CELL_MM)];

function timeRuns(maze: Maze, poses: TimedPose[]): Run[] {
  const runs: Run[] = [];
  let startS: number | undefined;
  for (const pose of poses) {
    const [x, y] = cellAt(pose);
    if (x === maze.start[0] && y === maze.start[1]) startS = pose[0];
    else if (startS !== undefined && isGoal(maze, x, y)) {
      runs.push({ startS, seconds: rounded(pose[0] - startS, 2) });
      startS = undefined;
    }
  }
  return runs;
}

/** The firmware is told the maze's size and goal, as a contestant is, and nothing else. */
export function briefMouse(board: VirtualBoard, maze: Maze): void {
  if (!startsInCorner(maze))
    throw new InputError(`the mouse starts in a south corner, and this maze starts at ${maze.start}`);
  order(board, `mouse.maze(${maze.width},${maze.height},${JSON.stringify(maze.goals)})`);
}

export function playContest(board: VirtualBoard, world: MazeWorld, maze: Maze): ContestReport {
  briefMouse(board, maze);
  order(board, 'mouse.run()');
  const inTime = runUntilIdle(board, CONTEST_S, () => !!world.crash);
  const runs = timeRuns(maze, world.poses);
  let failure: string | undefined;
  if (world.crash) failure = `touched a wall in cell ${cellAt(world.crash)} at ${world.crash[0].toFixed(2)} s`;
  else if (runs.length < 2)
    failure = inTime ? `the mouse says: ${board.type('status()').join('')}` : `no speed run within ${CONTEST_S} s`;
  return { ok: !failure, failure, runs, poses: world.poses };
}

export async function simulateContest(rig: MouseRig, maze: Maze, engine: EngineName): Promise<ContestReport> {
  const { board, world } = await launch(rig, engine, mazeWorld(rig, maze));
  try {
    return playContest(board, world, maze);
  } finally {
    board.close();
  }
}
