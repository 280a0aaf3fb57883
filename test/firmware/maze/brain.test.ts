import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRATEGIES } from '../../../firmware/maze/method.ts';
import { hasWall, isGoal, isInside, stepFrom } from '../../../sim/worlds/maze.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { planRoute } from '../../../tools/maze/plan.ts';
import { anyMaze, exitsOf, faultOf, fewestMoves, mazeWith, mirrored, solve, SOLVER } from '../../support/mazes.ts';

const forAnyMaze = (numRuns, check) => fc.assert(fc.property(anyMaze(9), check), { seed: 1, numRuns });
const CONTEST_MAZES = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => generateMaze(16, seed));

test.each(STRATEGIES)(
  '%s finds the goal of any maze that has a route, and the route that it is asked to prove',
  (strategy) =>
    forAnyMaze(250, (maze) => {
      const [byTime, byCells, unproved] = ['time', 'cells', 'none'].map((prove) =>
        solve(maze, { strategy, prove }),
      );
      for (const solution of [byTime, byCells, unproved]) expect(faultOf(maze, solution)).toBeUndefined();
      expect(byTime.seconds).toBe(planRoute(maze, SOLVER.dynamics).seconds);
      if (byCells.solved) expect(byCells.route.length - 1).toBe(fewestMoves(maze));
      expect([byTime.proved, unproved.proved]).toEqual([byTime.solved, false]);
    }),
);

test.each(STRATEGIES)('%s never enters a cell whose other three sides it has seen to be walls', (strategy) => {
  for (const maze of CONTEST_MAZES) {
    const { trail } = solve(maze, { strategy, prove: 'cells' });
    const seen = new Set();
    for (const cell of trail) {
      const around = [0, 1, 2, 3].map((way) => stepFrom(cell, way)).filter((next) => isInside(maze, ...next));
      const isKnownDeadEnd = exitsOf(maze, cell).length === 1 && around.every((next) => seen.has(`${next}`));
      expect(isKnownDeadEnd && `${cell}` !== '0,0', `${cell}`).toBe(false);
      seen.add(`${cell}`);
    }
  }
});

test.each(STRATEGIES)('%s makes no lap round the goal, from either corner', (strategy) => {
  for (const maze of CONTEST_MAZES.flatMap((each) => [each, mirrored(each)])) {
    const solution = solve(maze, { strategy, prove: 'none' });
    expect(faultOf(maze, solution)).toBeUndefined();
    expect(solution.trail.filter((cell) => isGoal(maze, ...cell))).toHaveLength(1);
  }
});

test('the trail owes nothing to walls that the mouse never saw', () =>
  forAnyMaze(200, (maze) => {
    const { trail } = solve(maze);
    const seen = new Set(trail.map(String));
    const isSeen = (cell, way) => seen.has(`${cell}`) || seen.has(`${stepFrom(cell, way)}`);
    const isWall = (cell, way) => hasWall(maze, ...cell, way) === isSeen(cell, way);
    expect(solve(mazeWith(maze.width, maze.height, isWall, maze.start, maze.goals)).trail).toEqual(trail);
  }));

test('past its cap it goes home through walls that it has seen to be open', () => {
  for (const maze of CONTEST_MAZES) {
    const toGoal = solve(maze).trail.findIndex((cell) => isGoal(maze, ...cell));
    const solution = solve(maze, { maxCells: toGoal + 1 });
    expect([faultOf(maze, solution), solution.capped]).toEqual([undefined, true]);
    const seen = new Set(solution.trail.slice(0, toGoal + 2).map(String));
    const home = solution.trail.slice(toGoal + 1);
    expect(home.slice(1).every((cell, i) => seen.has(`${cell}`) || seen.has(`${home[i]}`))).toBe(true);
  }
});
