import { root } from '../../../firmware/math/root.ts';
import { atan2, cos, sin, TRIG_ONE } from '../../../firmware/math/trig.ts';
import { equal, near } from '../../support/check.ts';

const RADIANS = Math.PI / 180000;

export const cases = {
  'sine and cosine are within 0.53 in 32768, over two turns each way'() {
    for (let angle = -720000; angle <= 720000; angle += 1777) {
      near(sin(angle), Math.sin(angle * RADIANS) * TRIG_ONE, 0.53);
      near(cos(angle), Math.cos(angle * RADIANS) * TRIG_ONE, 0.53);
    }
  },
  'the axes are exact'() {
    equal([0, 90000, 180000, 270000].map(sin), [0, 32768, 0, -32768]);
    equal(
      [atan2(0, 5), atan2(5, 0), atan2(0, -5), atan2(-5, 0), atan2(7, 7), atan2(0, 0)],
      [0, 90000, 180000, -90000, 45000, 0],
    );
  },
  'the arc tangent is within 0.0012 degrees all round'() {
    for (let angle = -179999; angle < 180000; angle += 733) {
      near(atan2(Math.sin(angle * RADIANS) * 1e9, Math.cos(angle * RADIANS) * 1e9), angle, 1.2);
    }
  },
  'the root of a square is exact'() {
    for (let side = 0; side < 46340; side += 97) equal(root(side * side) === side, true);
  },
};
