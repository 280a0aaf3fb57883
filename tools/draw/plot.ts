import { plus, polar, type Vector } from '../../sim/worlds/plane.ts';

export type Layer = [mark: string, points: Vector[]];

const COLUMNS = 64;

export function line(from: Vector, to: Vector): Vector[] {
  return Array.from({ length: 2 * COLUMNS + 1 }, (_, i) => {
    const part = i / (2 * COLUMNS);
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  });
}

export function disc(centre: Vector, radius: number): Vector[] {
  return Array.from({ length: 96 }, (_, i) => plus(centre, polar((radius * (i % 4)) / 4, 15 * Math.floor(i / 4))));
}

/** Later layers cover earlier ones, and what lies outside the points of `view` is cut off. A character is twice as tall as it is wide. */
export function plot(layers: Layer[], mostRows: number, view = layers.flatMap(([, points]) => points)): string {
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) =>
    view.reduce(
      ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
      [Infinity, -Infinity],
    ),
  );
  const mmPerColumn = Math.max((right - left) / (COLUMNS - 1), (bottom - top) / (mostRows - 1) / 2);
  const rowOf = (y: number): number => Math.round((y - top) / mmPerColumn / 2);
  const grid = Array.from({ length: rowOf(bottom) + 1 }, () => Array<string>(COLUMNS).fill(' '));
  for (const [mark, points] of layers) {
    for (const { x, y } of points) {
      const [row, column] = [grid[rowOf(y)], Math.round((x - left) / mmPerColumn)];
      if (row?.[column]) row[column] = mark;
    }
  }
  return grid.map((row) => row.join('').trimEnd()).join('\n');
}
