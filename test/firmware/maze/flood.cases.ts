import { createFlood, UNREACHED } from '../../../firmware/maze/flood.ts';
import { centreCells, createMap, exits, learnWall } from '../../../firmware/maze/map.ts';
import { equal, finish } from '../../support/check.ts';

function flooded(map, targets, hopeful) {
  const flood = createFlood(map);
  finish(flood.fill(targets, hopeful));
  return flood;
}

export const cases = {
  'a wall is learnt on both of its sides'() {
    const map = createMap(3, 3);
    learnWall(map, 4, 1, true);
    learnWall(map, 4, 0, false);
    equal([map.cells[4], map.cells[5], map.cells[7]], [0x32, 0xaa, 0x51]);
    equal([exits(map, 4, true), exits(map, 4, false)], [0b1101, 0b0001]);
  },
  'a false reading cannot open the outer wall'() {
    const map = createMap(2, 2);
    learnWall(map, 0, 3, false);
    equal(exits(map, 0, true), 0b0011);
  },
  'the centre is one, two or four cells'() {
    equal([centreCells(3, 3), centreCells(4, 3), centreCells(16, 16)], [[4], [5, 6], [119, 120, 135, 136]]);
  },
  'the flood goes round a wall'() {
    const map = createMap(3, 2);
    learnWall(map, 0, 1, true);
    equal(flooded(map, [0], true).distances.join(), '0,3,4,1,2,3');
  },
  'a flood that is not hopeful keeps to the ways it has seen'() {
    const map = createMap(3, 1);
    learnWall(map, 0, 1, false);
    equal(flooded(map, [0], false).distances.join(), `0,1,${UNREACHED}`);
  },
  'downhill is straight on when that is as good, and nowhere once a new wall blocks it'() {
    const map = createMap(2, 2);
    const flood = flooded(map, [3], true);
    equal([flood.downhill(0, 0), flood.downhill(0, 1)], [0, 1]);
    learnWall(map, 2, 1, true);
    equal(flood.downhill(2, 0), -1);
  },
  'the largest maze is flooded a cell at a time'() {
    const flood = createFlood(createMap(32, 32));
    equal([finish(flood.fill([0], true)), flood.distances[1023]], [1026, 62]);
  },
};
