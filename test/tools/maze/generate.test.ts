import { expect, test } from 'vitest';
import { cellsOf, hasWall, isGoal, stepFrom } from '../../../sim/worlds/maze.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { distancesIn, exitsOf } from '../../support/mazes.ts';

function followerFindsGoal(maze, hand) {
  let [cell, heading] = [maze.start, 0];
  for (let step = 0; step < 4 * maze.walls.length && !isGoal(maze, ...cell); step++) {
    for (heading += hand; hasWall(maze, ...cell, heading & 3);) heading -= hand;
    cell = stepFrom(cell, heading & 3);
  }
  return isGoal(maze, ...cell);
}

test.each([5, 6, 7, 16, 21, 32])('a generated maze of side %i is legal for a contest', (side) => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = generateMaze(side, seed);
    expect([maze.walls[0], distancesIn(maze).size]).toEqual([14, side * side]);
    expect(maze.goals.flatMap((goal) => exitsOf(maze, goal)).filter((cell) => !isGoal(maze, ...cell))).toHaveLength(
      1,
    );
    expect([followerFindsGoal(maze, 1), followerFindsGoal(maze, -1)]).toEqual([false, false]);
    const barePosts = cellsOf(maze).filter(
      ([x, y]) => !(maze.walls[x + y * side] & 0b0011) && !(maze.walls[x + 1 + (y + 1) * side] & 0b1100),
    );
    expect(barePosts).toEqual(side % 2 ? [] : [maze.goals[0]]);
  }
});

test('the seed alone decides the maze', () => {
  expect(generateMaze(16, 7)).toEqual(generateMaze(16, 7));
  expect(generateMaze(16, 7)).not.toEqual(generateMaze(16, 8));
});
