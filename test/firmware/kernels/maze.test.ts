import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { emulatedKernels, plansOf } from '../../support/kernels.ts';
import { anyMaze, mazeWith } from '../../support/mazes.ts';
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
