import { createRandom, type Random } from '../../firmware/math/random.ts';
import { hasWall, indexOf, isGoal, isInside, stepFrom, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { blankMaze } from '../formats/maze-cells.ts';

/** Walls taken out after carving, for each cell, so that there is more than one route. */
const LOOPS_A_CELL = 0.08;

/** In a smaller maze, the goal's walls would meet the start's, and a wall follower could not fail. */
export const SMALLEST_SIDE = 5;

function carve(side: number, random: Random): Maze | undefined {
  const maze = blankMaze(side, side, 'generate');
  maze.walls.fill(15);
  const index = (cell: Cell): number => indexOf(maze, cell);
  const isOrdinary = (cell: Cell): boolean =>
    isInside(maze, ...cell) && !isGoal(maze, ...cell) && index(cell) !== 0;
  const waysFrom = (cell: Cell, wanted: (next: Cell) => boolean): number[] =>
    [0, 1, 2, 3].filter((way) => wanted(stepFrom(cell, way)));

  function open(cell: Cell, heading: number): void {
    maze.walls[index(cell)] &= ~(1 << heading);
    maze.walls[index(stepFrom(cell, heading))] &= ~(1 << (heading ^ 2));
  }

  /** Whether the posts at both ends of this wall have another wall. */
  function isSpare(cell: Cell, heading: number): boolean {
    const isWall = (at: Cell, way: number): boolean => hasWall(maze, ...at, way);
    return [1, 3].every((turn) => {
      const way = (heading + turn) % 4;
      return isWall(cell, way) || isWall(stepFrom(cell, heading), way) || isWall(stepFrom(cell, way), heading);
    });
  }

  open(maze.start, 0);
  for (const stack: Cell[] = [[0, 1]]; stack.length;) {
    const cell = stack.at(-1)!;
    const ways = waysFrom(cell, (next) => isOrdinary(next) && maze.walls[index(next)] === 15);
    if (ways.length) {
      const way = ways[random(ways.length)];
      open(cell, way);
      stack.push(stepFrom(cell, way));
    } else stack.pop();
  }

  for (const goal of maze.goals) for (const way of waysFrom(goal, (next) => isGoal(maze, ...next))) open(goal, way);
  const doors = maze.goals.flatMap((goal) => waysFrom(goal, isOrdinary).map((way): [Cell, number] => [goal, way]));
  const spareDoors = doors.filter((door) => isSpare(...door));
  if (!spareDoors.length) return undefined;
  open(...spareDoors[random(spareDoors.length)]);

  for (let tries = 0; tries < 2 * LOOPS_A_CELL * side * side; tries++) {
    const [cell, way]: [Cell, number] = [[random(side), random(side)], random(4)];
    if (isOrdinary(cell) && isOrdinary(stepFrom(cell, way)) && isSpare(cell, way)) open(cell, way);
  }
  return maze;
}

/** A hand on the left wall makes the same round backward, so one hand is enough to try. */
function yieldsToWallFollower(maze: Maze): boolean {
  let [[x, y], heading] = [maze.start, 0];
  do {
    heading = [1, 0, 3, 2].map((turn) => (heading + turn) % 4).find((way) => !hasWall(maze, x, y, way))!;
    [x, y] = stepFrom([x, y], heading);
  } while ((x || y) && !isGoal(maze, x, y));
  return isGoal(maze, x, y);
}

/**
 * A maze by the contest rules: a start cell open to the north alone, one way into the goal, a wall on every other
 * post, no cell shut off, and no goal for a wall follower.
 */
export function generateMaze(side: number, seed: number): Maze {
  const random = createRandom(seed);
  for (;;) {
    const maze = carve(side, random);
    if (maze && !yieldsToWallFollower(maze)) return maze;
  }
}
