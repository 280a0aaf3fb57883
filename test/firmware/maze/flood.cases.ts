import { INTERPRETED_EFFORT } from '../../../firmware/maze/planner/codes.ts';
import { costIn, GOALS } from '../../../firmware/maze/planner/flood.ts';
import * as at from '../../../firmware/maze/planner/generated/planner.layout.ts';
import { KNOWN_ONLY, PLAIN, WARY, WEIGHTED } from '../../../firmware/maze/planner/tolls.ts';
import { labelsOf } from '../../../firmware/maze/workspace.ts';
import { equal } from '../../support/check.ts';
import { blank, corridors, informed, learn, think } from '../../support/plans.ts';

const distanceOf = (work, cell) => costIn(labelsOf(work)[cell]);
const waysOf = (work) => labelsOf(work).map((label) => label & 15);

function distancesOf(work) {
  const distances = [];
  labelsOf(work).forEach((label) => distances.push(costIn(label)));
  return distances;
}

function flooded(work, tolls, target = GOALS) {
  think(work, at.FLOOD, target, tolls);
  return distancesOf(work).join();
}

function besideAWall() {
  const work = blank(3, 2, 0, { timed: false });
  learn(work, 0, 0b0010);
  return work;
}

export const cases = {
  'the flood goes round a wall, and keeps every way that is as short'() {
    const work = besideAWall();
    equal([flooded(work, PLAIN), waysOf(work).join()], ['0,3,4,1,2,3', '0,1,9,4,8,8']);
  },
  'an unknown wall can be dear, or shut'() {
    equal(flooded(besideAWall(), WARY), '0,36,49,10,23,36');
    equal(flooded(besideAWall(), KNOWN_ONLY), '0,Infinity,Infinity,1,Infinity,Infinity');
  },
  'weighted for turns, it prefers a longer way with fewer'() {
    const work = informed(5, 18, corridors(5, 4, 'NENENE', 'EEEENNNW'));
    flooded(work, PLAIN);
    equal([distanceOf(work, 0), waysOf(work)[0]], [6, 1]);
    flooded(work, WEIGHTED);
    equal([distanceOf(work, 0), waysOf(work)[0]], [10, 2]);
  },
  'a flood to one cell forgets the cell before'() {
    const work = informed(4, 1, corridors(4, 1, 'EEE'));
    equal([flooded(work, PLAIN, 3), flooded(work, PLAIN, 0)], ['3,2,1,0', '0,1,2,3']);
  },
  'a flood for the start goes no farther than the start'() {
    const work = blank(5, 1, 0);
    work.core(at.MOVE_START, 2);
    think(work, at.FIND_ROUTE, 0, 1);
    equal(
      [2, 3].map((cell) => distanceOf(work, cell) < Infinity),
      [true, false],
    );
  },
  'an interpreter floods the largest maze four cells at a time'() {
    const work = blank(32, 32, 0, { timed: false, effort: INTERPRETED_EFFORT });
    equal([think(work, at.FLOOD, GOALS, PLAIN) > 1024 / 4, distanceOf(work, 1023)], [true, 62]);
  },
};
