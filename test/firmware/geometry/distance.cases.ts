import { length, pointToSegment, segmentToSegment } from '../../../firmware/geometry/distance.ts';
import { equal } from '../../support/check.ts';

export const cases = {
  'a point is measured to the side of a segment or to its nearer end'() {
    equal([pointToSegment([5, 3], [0, 0], [10, 0]), pointToSegment([13, 4], [0, 0], [10, 0])], [3, 5]);
  },
  'a segment of no length is a point'() {
    equal([pointToSegment([3, 4], [0, 0], [0, 0]), length(3, 4)], [5, 5]);
  },
  'segments that cross or meet are 0 apart'() {
    equal(
      [segmentToSegment([0, 0], [4, 4], [0, 4], [4, 0]), segmentToSegment([0, 0], [4, 0], [2, 0], [2, 5])],
      [0, 0],
    );
  },
  'segments on one line are as far apart as their ends'() {
    equal(segmentToSegment([0, 0], [4, 0], [7, 0], [9, 0]), 3);
  },
};
