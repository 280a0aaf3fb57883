import type { Maze } from '../../sim/worlds/maze.ts';
import { formatMaze } from '../formats/maze-text.ts';
import { cellAt, type ContestReport } from '../runs/contest.ts';

/** The maze with the cells searched and the best run, and each run's time. */
export function drawContest(maze: Maze, { poses, runs, failure }: ContestReport): string {
  const [best] = runs.slice(1).sort((a, b) => a.seconds - b.seconds);
  const marks = new Map(poses.map((pose) => [`${cellAt(pose)}`, '.']));
  for (const pose of poses) {
    if (best && pose[0] >= best.startS && pose[0] <= best.startS + best.seconds) marks.set(`${cellAt(pose)}`, '*');
  }
  return [
    formatMaze(maze, (x, y) => marks.get(`${[x, y]}`) ?? ' ') + 'S start   G goal   . searched   * best run',
    ...runs.map(({ seconds }, i) => `${i ? 'speed run' : 'search   '} ${seconds.toFixed(2).padStart(7)} s`),
    failure ? `failed: ${failure}` : `finished in ${poses.at(-1)![0].toFixed(1)} s with no wall touched`,
  ].join('\n');
}
