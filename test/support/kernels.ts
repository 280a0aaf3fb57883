import { FASTEST_THUMB } from '../../firmware/kernels/fastest.thumb.ts';
import { FLOOD_THUMB } from '../../firmware/kernels/flood.thumb.ts';
import { DOUBTS } from '../../firmware/kernels/flood.ts';
import { BEST_TIME, DYNAMICS, GOAL, offsetOf, TARGET } from '../../firmware/kernels/maze/layout.ts';
import { aimAt, asFarAs, flood } from '../../firmware/maze/flood.ts';
import { learnWalls } from '../../firmware/maze/map.ts';
import { CURIOUS, WARY, WEIGHTED } from '../../firmware/maze/method.ts';
import { findFastest, findShortest } from '../../firmware/maze/route.ts';
import { createWorkspace, moveStart } from '../../firmware/maze/workspace.ts';
import { indexOf } from '../../sim/worlds/maze.ts';
import { runJob } from '../../tools/maze/plan.ts';
import { SOLVER } from './mazes.ts';
import { end } from './plans.ts';
import { emulated } from './thumb.ts';

export const emulatedKernels = () => ({
  floodKernel: emulated(FLOOD_THUMB),
  fastestKernel: emulated(FASTEST_THUMB),
});

/** All that two route searches and three floods leave behind, with the walls of one cell in `unseenEvery` not read. */
export function plansOf(maze, kernels, unseenEvery = Infinity, dynamics = SOLVER.dynamics) {
  const goals = maze.goals.map((goal) => indexOf(maze, goal));
  const work = createWorkspace(maze.width, maze.height, goals, true, kernels);
  moveStart(work, indexOf(maze, maze.start));
  maze.walls.forEach((walls, cell) => ((cell >> 1) + 1) % unseenEvery && learnWalls(work, cell, walls));
  aimAt(work, work.start);
  return [
    () => findShortest(work, unseenEvery < Infinity, end),
    () => findFastest(work, dynamics, unseenEvery < Infinity, end),
    () => flood(work, DOUBTS, CURIOUS | asFarAs(work.start), end),
    () => flood(work, GOAL, WEIGHTED, end),
    () => flood(work, TARGET, WARY, end),
  ].map((job) => {
    runJob(job);
    const { words, routeLength, crossed, flooded } = work;
    const time = routeLength < 0 ? '' : words[BEST_TIME];
    const times = words.subarray(offsetOf(words, DYNAMICS) / 4);
    return [routeLength, time, work.route.subarray(0, Math.max(0, routeLength)), crossed, flooded, times].join(' ');
  });
}
