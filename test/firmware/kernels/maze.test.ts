import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FASTEST_THUMB } from '../../../firmware/kernels/fastest.thumb.ts';
import { FLOOD_THUMB } from '../../../firmware/kernels/flood.thumb.ts';
import { STRATEGIES, usualMethod } from '../../../firmware/maze/method.ts';
import { loadThumb } from '../../../sim/thumb/machine.ts';
import { solveMaze } from '../../../tools/maze/solve.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { emulatedKernels, plansOf } from '../../support/kernels.ts';
import { anyMaze, mazeWith, solve, SOLVER } from '../../support/mazes.ts';
import { roundDynamics } from '../../support/plans.ts';

const kernels = emulatedKernels();
const expectAlike = (maze, ...rest) => expect(plansOf(maze, kernels, ...rest)).toEqual(plansOf(maze, {}, ...rest));

test('under rp2040js the maze kernels plan as their twins do, whatever the size, the walls and what is known', () => {
  fc.assert(
    fc.property(anyMaze(7), fc.constantFrom(1, 2, 3, Infinity), (maze, every) => void expectAlike(maze, every)),
    {
      seed: 1,
      numRuns: 60,
    },
  );
});

test.each([
  [16, 2],
  [32, Infinity],
])('so they do in a contest maze of %i cells a side, over several calls', (side, unseenEvery) => {
  expectAlike(generateMaze(side, 1), unseenEvery);
});

test('so they do when the route is too slow for sixteen bits of milliseconds', () => {
  expectAlike(
    mazeWith(3, 3, () => false),
    Infinity,
    roundDynamics([0, 2, 2], 2),
  );
});

test.each(STRATEGIES)('a whole search by %s takes the same trail with kernels as with twins', (strategy) => {
  const translated = { floodKernel: loadThumb(FLOOD_THUMB).run, fastestKernel: loadThumb(FASTEST_THUMB).run };
  const maze = generateMaze(11, 2);
  expect(solveMaze(maze, { ...usualMethod(), strategy }, { ...SOLVER, kernels: translated })).toEqual(
    solve(maze, { strategy }),
  );
});

test('no call takes over 3 ms of a Pico, even in the largest maze with no wall known', () => {
  let mostCycles = 0;
  const counted =
    (bytes, kernel = loadThumb(bytes)) =>
    (words, order) => {
      const result = kernel.run(words, order);
      mostCycles = Math.max(mostCycles, kernel.cycles);
      return result;
    };
  plansOf(
    mazeWith(32, 32, () => false),
    { floodKernel: counted(FLOOD_THUMB), fastestKernel: counted(FASTEST_THUMB) },
    1,
  );
  expect(mostCycles).toBeGreaterThan(84_000);
  expect(mostCycles).toBeLessThan(3 * 84_000);
});

test('the twins take over from kernels that refuse the array', () => {
  const refuse = () => {
    throw new Error('a kernel needs RAM in one piece');
  };
  const maze = generateMaze(8, 1);
  expect(plansOf(maze, { floodKernel: refuse, fastestKernel: refuse })).toEqual(plansOf(maze, {}));
});
