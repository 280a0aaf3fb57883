import { hasWall, indexOf, isGoal, stepFrom, type Cell, type Maze } from '../../sim/worlds/maze.ts';
import { formatMaze } from '../formats/maze-text.ts';

export interface Layers {
  trail?: Cell[];
  route?: Cell[];
  flood?: (number | undefined)[];
}

/** Goal marks that are a row off have a wall between them. */
export function goalWarning(maze: Maze): string | undefined {
  for (const goal of maze.goals) {
    const way = [0, 1].find((each) => hasWall(maze, ...goal, each) && isGoal(maze, ...stepFrom(goal, each)));
    if (way !== undefined)
      return `a wall parts the goal cells ${goal} and ${stepFrom(goal, way)}; are the marks in the right place?`;
  }
}

/** A way is marked in each gap that it passes through, which leaves the cells free for the flood values. */
export function drawMaze(maze: Maze, { trail, route, flood }: Layers): string {
  const label = (value?: number): string => (value === undefined ? '' : value > 999 ? '+++' : String(value));
  const text = formatMaze(maze, (x, y) => label(flood?.[indexOf(maze, [x, y])]));
  const rows = text
    .trimEnd()
    .split('\n')
    .map((row) => [...row]);
  const legend = ['S start', 'G goal'];

  function mark(way: Cell[] | undefined, sign: string, name: string): void {
    if (!way) return;
    legend.push(`${sign} ${name}`);
    way.slice(1).forEach(([x, y], i) => {
      const [fromX, fromY] = way[i];
      rows[2 * maze.height - 1 - y - fromY][2 * (x + fromX) + 2] = sign;
      if (!flood && !isGoal(maze, x, y) && `${[x, y]}` !== `${maze.start}`)
        rows[2 * (maze.height - y) - 1][4 * x + 2] = sign;
    });
  }

  mark(trail, '.', 'trail');
  mark(route, '*', 'route');
  if (flood) legend.push('numbers: moves to the goal');
  return [...rows.map((row) => row.join('')), legend.join('   ')].join('\n');
}
