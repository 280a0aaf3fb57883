import { solveTwoLink } from '../../../firmware/arm/two-link.ts';
import { equal, near } from '../../support/check.ts';

const FREE = [
  [-180000, 180000],
  [-180000, 180000],
];
const CLAW = [
  [10000, 170000],
  [-170000, 170000],
];
const RADIANS = Math.PI / 180000;

function tip(links, [shoulder, elbow]) {
  return [Math.cos, Math.sin].map(
    (part) => links[0] * part(shoulder * RADIANS) + links[1] * part((shoulder + elbow) * RADIANS),
  );
}

export const cases = {
  'both elbows put the tip within 0.1 mm, on a small arm and a large one'() {
    for (const links of [
      [80, 60],
      [150, 250],
    ]) {
      for (let i = 1; i <= 150; i++) {
        const [x, y] = tip(links, [i * 47111, 2000 + i * 1170]);
        const poses = solveTwoLink(links, FREE, x, y);
        equal(
          poses.map((pose) => pose[1] > 0),
          [true, false],
        );
        for (const pose of poses) {
          const [gotX, gotY] = tip(links, pose);
          near(Math.sqrt((gotX - x) ** 2 + (gotY - y) ** 2), 0, 0.1);
        }
      }
    }
  },
  'a target that only one elbow can reach is solved with that elbow'() {
    const poses = solveTwoLink([80, 60], CLAW, 230 - 150, 90 - 30);
    equal(poses.length, 1);
    near(poses[0][0], 73740, 10);
    near(poses[0][1], -90000, 10);
  },
  'full stretch has one pose'() {
    equal(solveTwoLink([80, 60], CLAW, 0, 140), [[90000, 0]]);
  },
  'a target too far, too near or not a number has none'() {
    for (const x of [140.1, 19.9, 1e9, NaN]) equal(solveTwoLink([80, 60], FREE, x, 0), []);
  },
  'an angle is turned by a whole circle to fit its limits'() {
    equal(solveTwoLink([80, 60], [[180000, 360000], FREE[1]], 0, -140), [[270000, 0]]);
  },
};
