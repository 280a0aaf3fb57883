import { refuse, type Refusal } from '../../hal/ports/outcome.ts';
import type { Pose } from '../arm/trajectory.ts';
import type { Job, Then } from '../core/jobs.ts';
import { length, pointToPoint, type Point } from '../geometry/distance.ts';
import { atan2 } from '../math/trig.ts';
import type { FindPath, Path } from './path.ts';
import { along, gapMm, posesAt, tipOf, type Circle, type Scene, type Situation } from './scene.ts';
import { MARGIN_MM } from './sweep.ts';

export type Delivery = { ok: true; approach: Path; carry: Path } | Refusal;

/** The claw's circle must overlap the prize's by this much. */
const LEAST_GRIP_MM = 1;
/** How deep it grips when it takes a prize by the edge. */
const EDGE_GRIP_MM = 3;
const EDGE_SPOTS = 12;
/** A path search that fails has covered all the free space, so few are worth making. */
const MOST_SEARCHES = 4;

/** Spot 0 is as near the prize's centre as the arm reaches; the others ring its edge, from the side facing the arm. */
function gripSpot(scene: Scene, prize: Circle, spot: number): Point {
  const dx = prize.at[0] - scene.base[0];
  const dy = prize.at[1] - scene.base[1];
  const bearing = atan2(dy, dx);
  if (!spot) {
    const nearest = Math.max(Math.abs(scene.links[0] - scene.links[1]), length(dx, dy));
    return along(scene.base, Math.min(scene.links[0] + scene.links[1], nearest), bearing);
  }
  const round = (spot >> 1) * (spot & 1 ? -1 : 1) * (360000 / EDGE_SPOTS);
  return along(prize.at, scene.clawRadius + prize.radius - EDGE_GRIP_MM, bearing + 180000 + round);
}

/** Tries each spot on the prize with each elbow, until one can be reached and carried to the drop point. */
export function planDelivery(
  free: Situation,
  prize: Circle,
  from: Pose,
  findPath: FindPath,
  then: Then<Delivery>,
  byEdge?: boolean,
): Job {
  const scene = free.scene;
  let grips: Pose[] = [];
  let spot = byEdge ? 1 : 0;
  let searches = 0;
  let reason = 'out of reach';

  function tryGrip(grip: Pose): Job | undefined {
    const tip = tipOf(scene, grip);
    if (pointToPoint(tip, prize.at) > scene.clawRadius + prize.radius - LEAST_GRIP_MM) return next;
    reason = 'blocked';
    const held: Circle = { at: [prize.at[0] - tip[0], prize.at[1] - tip[1]], radius: prize.radius };
    const loaded = { scene, obstacles: free.obstacles, held };
    if (gapMm(free, grip) < MARGIN_MM) return next;
    const drops = posesAt(scene, scene.drop).filter((pose) => gapMm(loaded, pose) >= MARGIN_MM);

    function carryFrom(approach: Path): Job | undefined {
      const drop = drops.shift();
      if (!drop) return next;
      return findPath(loaded, grip, drop, (carry) =>
        carry ? then({ ok: true, approach, carry }) : carryFrom(approach),
      );
    }

    if (!drops.length) return next;
    searches++;
    return findPath(free, from, grip, (approach) => (approach ? carryFrom(approach) : next));
  }

  function next(): Job | undefined {
    const grip = grips.shift();
    if (searches === MOST_SEARCHES || (!grip && spot > EDGE_SPOTS)) return then(refuse(reason));
    if (grip) return tryGrip(grip);
    grips = posesAt(scene, gripSpot(scene, prize, spot++));
    return next;
  }

  return next;
}
