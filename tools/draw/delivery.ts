import type { ClawRig } from '../../board-profiles/rig-schema.ts';
import { jointsOf, wallsOf } from '../../sim/worlds/claw-world.ts';
import { plus, polar, type Vector } from '../../sim/worlds/plane.ts';
import type { DeliveryReport } from '../runs/delivery.ts';
import { formatTable } from './table.ts';

const COLUMNS = 64;
const MOST_ROWS = 32;

/** A name is the user's text, and must not steer the terminal. */
const printable = (name: string): string => name.replace(/\p{Cc}/gu, '?');

function line(from: Vector, to: Vector): Vector[] {
  return Array.from({ length: 2 * COLUMNS + 1 }, (_, i) => {
    const part = i / (2 * COLUMNS);
    return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
  });
}

function disc([x, y]: [number, number], radius: number): Vector[] {
  return Array.from({ length: 96 }, (_, i) =>
    plus({ x, y }, polar((radius * (i % 4)) / 4, 15 * Math.floor(i / 4))),
  );
}

/** Later layers cover earlier ones. A character is twice as tall as it is wide. */
function plot(layers: [mark: string, points: Vector[]][]): string {
  const all = layers.flatMap(([, points]) => points);
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) =>
    all.reduce(
      ([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])],
      [Infinity, -Infinity],
    ),
  );
  const mmPerColumn = Math.max((right - left) / (COLUMNS - 1), (bottom - top) / (MOST_ROWS - 1) / 2);
  const rowOf = (y: number): number => Math.round((y - top) / mmPerColumn / 2);
  const grid = Array.from({ length: rowOf(bottom) + 1 }, () => Array<string>(COLUMNS).fill(' '));
  for (const [mark, points] of layers)
    for (const { x, y } of points) grid[rowOf(y)][Math.round((x - left) / mmPerColumn)] = mark;
  return grid.map((row) => row.join('').trimEnd()).join('\n');
}

/** The box with the prizes where they lay, the claw's trail, and the arm where it ended. */
export function drawDelivery(rig: ClawRig, { frames, prizes, failure }: DeliveryReport): string {
  const [seconds, shoulderDeg, elbowDeg] = frames.at(-1)!;
  const [base, elbow, tip] = jointsOf(rig, shoulderDeg, elbowDeg);
  const labelOf = (index: number): string => (index + 1).toString(36).slice(-1);
  const picture = plot([
    ['.', frames.map((frame) => jointsOf(rig, frame[1], frame[2])[2])],
    ['#', wallsOf(rig).flatMap(({ from, to }) => line(from, to))],
    ...rig.prizes.map(({ at, radius }, i): [string, Vector[]] => [labelOf(i), disc(at, radius)]),
    ['=', [...line(base, elbow), ...line(elbow, tip)]],
    ['O', [base, elbow]],
    ['C', [tip]],
    ['X', disc(rig.drop, 0)],
  ]);
  return [
    picture,
    'O=O=C arm   X drop point   . trail of the claw',
    ...(prizes.length
      ? [formatTable(prizes.map(({ name, result }, i) => [labelOf(i), printable(name), result]))]
      : []),
    failure ? `failed: ${printable(failure)}` : `finished in ${seconds.toFixed(1)} s with nothing touched`,
  ].join('\n');
}
