import { hasWall, isGoal, isInside, STEPS, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { centreGoals } from '../formats/maze-text.ts';

/** Walls taken out after carving, for each cell, so that there is more than one route. */
const LOOPS_A_CELL = 0.08;

/** Park and Miller's generator. */
function seeded(seed: number): (below: number) => number {
  let state = ((Math.abs(seed) * 7919 + 12345) % 2147483646) + 1;
  return (below) => (state = (state * 48271) % 2147483647) % below;
}

/** A maze by the contest rules: a start cell open to the north alone, one way into the goal, and a wall on every other post. */
export function generateMaze(side: number, seed: number): Maze {
  const random = seeded(seed);
  const maze: Maze = {
    width: side,
    height: side,
    walls: new Uint8Array(side * side).fill(15),
    start: [0, 0],
    goals: centreGoals(side, side),
  };
  const index = ([x, y]: Cell): number => x + y * side;
  const beyond = ([x, y]: Cell, heading: number): Cell => [x + STEPS[heading][0], y + STEPS[heading][1]];
  const isOrdinary = (cell: Cell): boolean =>
    isInside(maze, ...cell) && !isGoal(maze, ...cell) && index(cell) !== 0;
  const waysFrom = (cell: Cell, wanted: (next: Cell) => boolean): number[] =>
    [0, 1, 2, 3].filter((way) => wanted(beyond(cell, way)));

  function open(cell: Cell, heading: number): void {
    maze.walls[index(cell)] &= ~(1 << heading);
    maze.walls[index(beyond(cell, heading))] &= ~(1 << (heading ^ 2));
  }

  /** Whether the posts at both ends of this wall have another wall. */
  function isSpare(cell: Cell, heading: number): boolean {
    const isWall = (at: Cell, way: number): boolean => hasWall(maze, ...at, way);
    return [1, 3].every((turn) => {
      const way = (heading + turn) % 4;
      return isWall(cell, way) || isWall(beyond(cell, heading), way) || isWall(beyond(cell, way), heading);
    });
  }

  open(maze.start, 0);
  for (const stack: Cell[] = [[0, 1]]; stack.length;) {
    const cell = stack.at(-1)!;
    const ways = waysFrom(cell, (next) => isOrdinary(next) && maze.walls[index(next)] === 15);
    if (ways.length) {
      const way = ways[random(ways.length)];
      open(cell, way);
      stack.push(beyond(cell, way));
    } else stack.pop();
  }

  for (const goal of maze.goals) for (const way of waysFrom(goal, (next) => isGoal(maze, ...next))) open(goal, way);
  const doors = maze.goals.flatMap((goal) => waysFrom(goal, isOrdinary).map((way): [Cell, number] => [goal, way]));
  const spareDoors = doors.filter((door) => isSpare(...door));
  open(...spareDoors[random(spareDoors.length)]);

  for (let tries = 0; tries < 2 * LOOPS_A_CELL * side * side; tries++) {
    const [cell, way]: [Cell, number] = [[random(side), random(side)], random(4)];
    if (isOrdinary(cell) && isOrdinary(beyond(cell, way)) && isSpare(cell, way)) open(cell, way);
  }
  return maze;
}
