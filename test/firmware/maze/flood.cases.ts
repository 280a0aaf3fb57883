import { GOAL, UNREACHED } from '../../../firmware/kernels/maze/layout.ts';
import { flood, floodToCell } from '../../../firmware/maze/flood.ts';
import { learnWalls } from '../../../firmware/maze/map.ts';
import { KNOWN_ONLY, PLAIN, WARY, WEIGHTED } from '../../../firmware/maze/method.ts';
import { createWorkspace } from '../../../firmware/maze/workspace.ts';
import { equal, finish } from '../../support/check.ts';
import { corridors, end, informed } from '../../support/plans.ts';

function flooded(work, tolls) {
  finish(flood(work, GOAL, tolls, end));
  return work.distances.join();
}

function besideAWall() {
  const work = createWorkspace(3, 2, [0], false);
  learnWalls(work, 0, 0b0010);
  return work;
}

export const cases = {
  'the flood goes round a wall, and keeps every way that is as short'() {
    const work = besideAWall();
    equal([flooded(work, PLAIN), work.ways.join()], ['0,3,4,1,2,3', '0,1,9,4,8,8']);
  },
  'an unknown wall can be dear, or shut'() {
    equal(flooded(besideAWall(), WARY), '0,36,49,10,23,36');
    equal(flooded(besideAWall(), KNOWN_ONLY), [0, UNREACHED, UNREACHED, 1, UNREACHED, UNREACHED].join());
  },
  'weighted for turns, it prefers a longer way with fewer'() {
    const work = informed(5, 18, corridors(5, 4, 'NENENE', 'EEEENNNW'));
    flooded(work, PLAIN);
    equal([work.distances[0], work.ways[0]], [6, 1]);
    flooded(work, WEIGHTED);
    equal([work.distances[0], work.ways[0]], [10, 2]);
  },
  'a flood to one cell forgets the cell before'() {
    const work = createWorkspace(4, 1, [0], false);
    finish(floodToCell(work, 3, PLAIN, end));
    finish(floodToCell(work, 0, PLAIN, end));
    equal(work.distances.join(), '0,1,2,3');
  },
  'the largest maze is flooded three cells at a time'() {
    const work = createWorkspace(32, 32, [0], false);
    equal([finish(flood(work, GOAL, PLAIN, end)) > 1024 / 3, work.distances[1023]], [true, 62]);
  },
};
