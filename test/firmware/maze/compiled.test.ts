import fc from 'fast-check';
import { expect, test } from 'vitest';
import { STRATEGIES, usualMethod } from '../../../firmware/maze/method.ts';
import { THUMB } from '../../../firmware/maze/planner/generated/planner.thumb.ts';
import { loadThumb } from '../../../sim/thumb/machine.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { solveMaze } from '../../../tools/maze/solve.ts';
import { anyMaze, fewestMoves, mazeWith, mirrored, SOLVER } from '../../support/mazes.ts';
import { planEveryWay, plannerInStep } from '../../support/planner.ts';
import { roundDynamics } from '../../support/plans.ts';

const onChip = plannerInStep('rp2040js', 'wasm');

test('the Thumb code under rp2040js, the WebAssembly and the JavaScript leave the same memory at every call, in any maze', () => {
  const holds = (maze, unseenEvery) =>
    planEveryWay(maze, onChip, unseenEvery) >= 0 || fewestMoves(maze) === Infinity;
  fc.assert(fc.property(anyMaze(7), fc.constantFrom(1, 2, 3, Infinity), holds), { seed: 1, numRuns: 60 });
});

test.each([
  [16, 2],
  [32, Infinity],
])('so they do in a contest maze of %i cells a side', (side, unseenEvery) => {
  expect(planEveryWay(generateMaze(side, 1), onChip, unseenEvery)).toBeGreaterThan(0);
});

test('so they do when the route is too slow for sixteen bits of milliseconds', () => {
  const open = mazeWith(3, 3, () => false);
  expect(planEveryWay(open, onChip, Infinity, roundDynamics([0, 2, 2], 2))).toBe(4);
});

test.each(STRATEGIES)('so they do through a whole search by %s, from either corner', (strategy) => {
  const code = plannerInStep('translated', 'wasm');
  for (const maze of [generateMaze(16, 2), mirrored(generateMaze(11, 2))])
    expect(solveMaze(maze, { ...usualMethod(), strategy }, { ...SOLVER, code }).proved).toBe(true);
});

test('no call takes over 50 ms of a Pico, even in the largest maze', () => {
  const thumb = loadThumb(THUMB);
  let mostCycles = 0;
  const open = (words) => (method, a, b) => {
    const result = thumb.run(words, method, a, b);
    mostCycles = Math.max(mostCycles, thumb.cycles);
    return result;
  };
  planEveryWay(
    mazeWith(32, 32, () => false),
    { open },
    1,
  );
  for (const strategy of ['auto', 'weighted', 'left'])
    solveMaze(generateMaze(24, 1), { ...usualMethod(), strategy, prove: 'cells' }, { ...SOLVER, code: { open } });
  expect(mostCycles).toBeGreaterThan(84_000);
  expect(mostCycles).toBeLessThan(50 * 84_000);
});
