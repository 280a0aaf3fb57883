// The search is held against a brute force that shares none of its code: every path, at every mix of paces.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isGoal } from '../../../sim/worlds/maze.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { planRoute } from '../../../tools/maze/plan.ts';
import { dynamicsOf } from '../../../tools/mouse/dynamics.ts';
import { anyMaze, exitsOf, mazeWith, RIG } from '../../support/mazes.ts';

const ROWS = { 90: 0, in45: 1, 180: 2, in135: 3, out45: 4, out135: 6, v90: 7 };

function* everyPath(maze, path = [maze.start]) {
  if (isGoal(maze, ...path.at(-1))) yield path;
  for (const next of exitsOf(maze, path.at(-1))) {
    if (!path.some(([x, y]) => x === next[0] && y === next[1])) yield* everyPath(maze, [...path, next]);
  }
}

/** A path as turns by name, and straights by their length in mm. */
function movesOf(path) {
  if (path.length < 2) return [];
  const bends = path.slice(2).map(([x, y], i) => {
    const [[x0, y0], [x1, y1]] = [path[i], path[i + 1]];
    return 'RFL'[Math.sign((x1 - x0) * (y - y1) - (y1 - y0) * (x - x1)) + 1];
  });
  const moves = [];
  const go = (mm) => (typeof moves.at(-1) === 'number' ? moves.push(moves.pop() + mm) : moves.push(mm));
  for (const between of bends.join('').split('F')) {
    const groups = between.match(/L+|R+/g) ?? [];
    if (!groups.length) go(180);
    groups.forEach(({ length }, i) => {
      const end = i === 0 ? 'in' : i === groups.length - 1 ? 'out' : '';
      if (groups.length === 1) moves.push(length === 1 ? '90' : '180');
      else if (end) moves.push(end + (length === 1 ? '45' : '135'));
      else if (length === 2) moves.push('v90');
      else go(90 * Math.SQRT2);
    });
  }
  return moves;
}

function straightS(mm, first, last, [, , , top, rate]) {
  if (Math.abs(first ** 2 - last ** 2) > 2 * rate * mm) return Infinity;
  const rampsMm = (2 * top ** 2 - first ** 2 - last ** 2) / (2 * rate);
  if (rampsMm < mm) return (2 * top - first - last) / rate + (mm - rampsMm) / top;
  return (2 * Math.sqrt(rate * mm + (first ** 2 + last ** 2) / 2) - first - last) / rate;
}

function secondsAlong(path, dynamics) {
  const [paceMmPerS, turnMs] = [dynamics, dynamics.slice(5)];
  const moveS = (move, from, to) =>
    typeof move === 'number'
      ? straightS(move, paceMmPerS[from], paceMmPerS[to], dynamics)
      : turnMs[9 * ROWS[move] + 3 * from + to] / 1000 || Infinity;
  let arrivals = [0, Infinity, Infinity];
  for (const move of movesOf(path)) {
    const before = arrivals;
    arrivals = [0, 1, 2].map((to) => Math.min(...before.map((seconds, from) => seconds + moveS(move, from, to))));
  }
  return arrivals[0];
}

function expectExact(maze, dynamics) {
  let best = Infinity;
  for (const path of everyPath(maze)) best = Math.min(best, secondsAlong(path, dynamics));
  const { route, moves, seconds } = planRoute(maze, dynamics);
  if (best === Infinity) return expect(seconds).toBeNull();
  // Each straight is rounded to a millisecond.
  const roundingS = 0.0005 * moves.length + 1e-9;
  expect(Math.abs(seconds - best)).toBeLessThan(roundingS);
  expect(Math.abs(secondsAlong(route, dynamics) - seconds)).toBeLessThan(roundingS);
  return moves;
}

test.each([
  ['the reference mouse', {}],
  [
    'a mouse that is quick on straights and poor in turns',
    { topMmPerS: 4000, accelerationMmPerS2: 12_000, sidewaysMmPerS2: 900 },
  ],
  ['a mouse that is slow to speed up', { topMmPerS: 900, accelerationMmPerS2: 400, sidewaysMmPerS2: 8000 }],
  ['a mouse with a low top speed', { topMmPerS: 300 }],
])('no path is faster than the route found, for %s', (_name, motion) => {
  const dynamics = dynamicsOf({ ...RIG, motion: { ...RIG.motion, ...motion } });
  fc.assert(
    fc.property(anyMaze(5), (maze) => void expectExact(maze, dynamics)),
    { seed: 2, numRuns: 150 },
  );
  expectExact(
    mazeWith(4, 5, () => false),
    dynamics,
  );
  const used = Array.from({ length: 60 }, (_, seed) => expectExact(generateMaze(7 + (seed % 4), seed), dynamics));
  expect(new Set(used.flat().map(({ move }) => move)).size).toBe(9);
});

test('every extreme that a rig may have gives a route', () => {
  const maze = generateMaze(8, 1);
  for (let mix = 0; mix < 16; mix++) {
    const [topMmPerS, accelerationMmPerS2, sidewaysMmPerS2, trackMm] = [5000, 20_000, 50_000, 160].map((most, i) =>
      mix & (1 << i) ? most : 10,
    );
    const dynamics = dynamicsOf({
      ...RIG,
      wheels: { trackMm },
      motion: { topMmPerS, accelerationMmPerS2, sidewaysMmPerS2 },
    });
    const best = Math.min(...[...everyPath(maze)].map((path) => secondsAlong(path, dynamics)));
    expect(planRoute(maze, dynamics).seconds / best).toBeCloseTo(1, 2);
  }
});
