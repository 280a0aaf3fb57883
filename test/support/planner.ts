import { GOALS, UNPROVED } from '../../firmware/maze/planner/flood.ts';
import { interpret } from '../../firmware/maze/planner/generated/planner.interpreted.ts';
import * as at from '../../firmware/maze/planner/generated/planner.layout.ts';
import { THUMB } from '../../firmware/maze/planner/generated/planner.thumb.ts';
import { CURIOUS, WARY, WEIGHTED } from '../../firmware/maze/planner/tolls.ts';
import { indexOf } from '../../sim/worlds/maze.ts';
import { blankWorkspace } from '../../tools/maze/plan.ts';
import { FORMS, inStep } from './cores.ts';
import { SOLVER } from './mazes.ts';
import { learn, think } from './plans.ts';

export const plannerInStep = (...forms) =>
  inStep(
    interpret,
    forms.map((form) => FORMS[form](THUMB)),
  );

/** Two route searches and three floods, with the walls of one cell in `unseenEvery` not read. Returns the route's length. */
export function planEveryWay(maze, code, unseenEvery = Infinity, dynamics = SOLVER.dynamics) {
  const work = blankWorkspace(maze, dynamics, code);
  const isHopeful = +(unseenEvery < Infinity);
  work.core(at.MOVE_START, indexOf(maze, maze.start));
  maze.walls.forEach((walls, cell) => ((cell >> 1) + 1) % unseenEvery && learn(work, cell, walls));
  think(work, at.FIND_ROUTE, 0, isHopeful);
  think(work, at.FIND_ROUTE, 1, isHopeful);
  think(work, at.LIST_MOVES);
  think(work, at.FLOOD, UNPROVED, CURIOUS);
  think(work, at.FLOOD, GOALS, WEIGHTED);
  think(work, at.FLOOD, work.start, WARY);
  return work.routeLength;
}
