import { planDelivery } from '../../../firmware/claw/delivery.ts';
import { directPath, searchPath } from '../../../firmware/claw/path.ts';
import { gapMm } from '../../../firmware/claw/scene.ts';
import { equal, near, resultOf } from '../../support/check.ts';

const scene = {
  base: [0, 0],
  links: [80, 60],
  limitsMdeg: [
    [10000, 170000],
    [-170000, 170000],
  ],
  clawRadius: 8,
  corners: [
    [-150, 160],
    [150, 160],
  ],
  drop: [-70, 20],
};
const HOME = [40000, 130000];

const deliveryOf = (prize, obstacles) =>
  resultOf((then) => planDelivery({ scene, obstacles }, prize, HOME, directPath, then));

export const cases = {
  'the gap counts the claw, its load and the links'() {
    const down = [90000, 0];
    near(gapMm({ scene, obstacles: [] }, down), 12, 0.01);
    near(gapMm({ scene, obstacles: [], held: { at: [0, 10], radius: 7 } }, down), 3, 0.01);
    near(gapMm({ scene, obstacles: [{ at: [9, 40], radius: 4 }] }, down), 5, 0.01);
  },
  'a swing through a small prize is refused, and a way round it is found'() {
    const situation = { scene, obstacles: [{ at: [0, 130], radius: 1 }] };
    const [from, to] = [
      [60000, 0],
      [120000, 0],
    ];
    equal(resultOf((then) => directPath(situation, from, to, then)) === undefined, true);
    const path = resultOf((then) => searchPath(situation, from, to, then));
    equal(path[path.length - 1], to);
    path.forEach((end, i) => {
      const start = i ? path[i - 1] : from;
      for (let part = 0; part <= 1; part += 1 / 64) {
        equal(
          gapMm(
            situation,
            start.map((angle, joint) => Math.round(angle + (end[joint] - angle) * part)),
          ) > 1.4,
          true,
        );
      }
    });
  },
  'a prize just beyond full stretch is gripped by its edge, and one further is out of reach'() {
    equal(deliveryOf({ at: [100, 120], radius: 10 }, []).ok, true);
    equal(deliveryOf({ at: [100, 123], radius: 10 }, []), { ok: false, reason: 'out of reach' });
  },
  'a prize that rests against another is lifted away from it'() {
    equal(deliveryOf({ at: [0, 130], radius: 10 }, [{ at: [12, 146], radius: 10 }]).ok, true);
  },
  'a prize behind a large one is blocked'() {
    equal(deliveryOf({ at: [0, 150], radius: 5 }, [{ at: [0, 110], radius: 30 }]), {
      ok: false,
      reason: 'blocked',
    });
  },
};
