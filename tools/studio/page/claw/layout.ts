// Where a prize may lie.
import type { ClawRig } from '../../../../board-profiles/rig-schema.ts';
import { vector, wallsOf } from '../../../../sim/worlds/claw-world.ts';
import { circle, touch } from '../../../../sim/worlds/plane.ts';
import type { Layout } from '../../protocol.ts';
import { countFetchable, touchedAt, type Circles, type Pose } from './blockers.ts';

type Place = Layout[0]['at'];

const USUAL_RADIUS_MM = 10;
/** Along each side of the box. */
const PLACES_TRIED = 12;

/** Why a prize cannot lie there among these others, with the arm in this pose, if it cannot. */
export function faultOfPlace(rig: ClawRig, others: Circles, pose: Pose, prize: Layout[0]): string | undefined {
  const shape = circle(vector(prize.at), prize.radius);
  const under = others.findIndex(({ at, radius }) => at && touch(circle(vector(at), radius), shape));
  if (under >= 0) return `on prize ${under + 1}`;
  if (wallsOf(rig).some((wall) => touch(wall, shape))) return 'on a wall of the box';
  return touchedAt(rig, [prize], pose).includes(0) ? 'on the arm' : undefined;
}

/** A prize in the deepest of the places that leave the most prizes to be fetched. */
export function newPrize(rig: ClawRig, others: Circles, pose: Pose): Layout[0] {
  const { left, right, top, bottom } = rig.box;
  const radius = Math.min(...rig.prizes.map((each) => each.radius), USUAL_RADIUS_MM);
  const along = (from: number, to: number): number[] =>
    Array.from({ length: PLACES_TRIED }, (_, i) => Math.round(from + ((to - from) * (i + 0.5)) / PLACES_TRIED));
  const home: Pose = [rig.servos.shoulder.homeDeg, rig.servos.elbow.homeDeg];
  // With room round it for the jaws.
  const isFree = (at: Place): boolean =>
    [pose, home].every((each) => !faultOfPlace(rig, others, each, { at, radius: radius + rig.arm.clawRadius }));
  const [best] = along(bottom, top)
    .flatMap((y) => along(left, right).map((x): Place => [x, y]))
    .filter(isFree)
    .map((at) => ({ at, count: countFetchable(rig, [...others, { at, radius }]) }))
    .sort((a, b) => b.count - a.count);
  if (!best) throw new Error('the box has no room for another prize');
  return { at: best.at, radius };
}

/** As `sim claw --scene` reads it. */
export function sceneText({ arm, servos, box, drop }: ClawRig, layout: Layout): string {
  const joints = [servos.shoulder, servos.elbow];
  const shape = {
    base: arm.base,
    links: arm.links,
    clawRadius: arm.clawRadius,
    limits: joints.map((joint) => joint.limitsDeg),
    home: joints.map((joint) => joint.homeDeg),
    speed: Math.min(...joints.map((joint) => joint.speedDegPerS)),
  };
  const prizes = layout.map((prize, i) => ({ name: `prize ${i + 1}`, ...prize }));
  return `${JSON.stringify({ version: 1, box, arm: shape, drop, prizes }, null, 2)}\n`;
}
