import { DISTANCE_SHIFT, GOAL, TARGET, UNREACHED, WAYS } from '../../../firmware/kernels/maze/layout.ts';
import { aimAt, asFarAs, flood } from '../../../firmware/maze/flood.ts';
import { learnWalls } from '../../../firmware/maze/map.ts';
import { KNOWN_ONLY, PLAIN, WARY, WEIGHTED } from '../../../firmware/maze/method.ts';
import { createWorkspace } from '../../../firmware/maze/workspace.ts';
import { equal, finish } from '../../support/check.ts';
import { corridors, end, informed } from '../../support/plans.ts';

const read = (work, part) => work.flooded.subarray(0, work.cells.length).map(part);
const distancesOf = (work) => read(work, (word) => word >> DISTANCE_SHIFT);
const waysOf = (work) => read(work, (word) => word & WAYS);
const FAR = UNREACHED >> DISTANCE_SHIFT;

function flooded(work, tolls) {
  finish(flood(work, GOAL, tolls, end));
  return distancesOf(work).join();
}

function besideAWall() {
  const work = createWorkspace(3, 2, [0], false);
  learnWalls(work, 0, 0b0010);
  return work;
}

export const cases = {
  'the flood goes round a wall, and keeps every way that is as short'() {
    const work = besideAWall();
    equal([flooded(work, PLAIN), waysOf(work).join()], ['0,3,4,1,2,3', '0,1,9,4,8,8']);
  },
  'an unknown wall can be dear, or shut'() {
    equal(flooded(besideAWall(), WARY), '0,36,49,10,23,36');
    equal(flooded(besideAWall(), KNOWN_ONLY), [0, FAR, FAR, 1, FAR, FAR].join());
  },
  'weighted for turns, it prefers a longer way with fewer'() {
    const work = informed(5, 18, corridors(5, 4, 'NENENE', 'EEEENNNW'));
    flooded(work, PLAIN);
    equal([distancesOf(work)[0], waysOf(work)[0]], [6, 1]);
    flooded(work, WEIGHTED);
    equal([distancesOf(work)[0], waysOf(work)[0]], [10, 2]);
  },
  'a flood to one cell forgets the cell before'() {
    const work = createWorkspace(4, 1, [0], false);
    aimAt(work, 3);
    aimAt(work, 0);
    finish(flood(work, TARGET, PLAIN, end));
    equal(distancesOf(work).join(), '0,1,2,3');
  },
  'a flood for one cell goes no farther than that cell'() {
    equal(flooded(createWorkspace(5, 1, [0], false), PLAIN | asFarAs(2)), [0, 1, 2, FAR, FAR].join());
  },
  'the largest maze is flooded a step at a time'() {
    const work = createWorkspace(32, 32, [0], false);
    equal([finish(flood(work, GOAL, PLAIN, end)) > 1024, distancesOf(work)[1023]], [true, 62]);
  },
};
