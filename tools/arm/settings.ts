import type { ArmRig } from '../../board-profiles/rig-schema.ts';
import { place, type Chain } from '../../firmware/arm/chain.ts';
import type { Obstacle, Surroundings } from '../../firmware/arm/clearance.ts';
import type { ArmConfig, ServosConfig } from '../../firmware/entry/config.ts';
import { capsuleToSolid } from '../../firmware/geometry/solids.ts';
import { clamp, cross, minus, size, type Vector } from '../../firmware/math/space.ts';
import { toMdeg } from '../../firmware/math/trig.ts';
import { planeOf } from './plane.ts';
import { chainOfRig, homeDegOf, jointMotorsOf, motorsOf } from './rig.ts';
import { chooseSolver } from './solve.ts';

const ON_AXIS_MM = 0.01;
/** The closed form has 32,000 units to the arm's length, and is good to a few of them. */
const LENGTHS_A_TOLERANCE = 5000;

const corner = (pick: (a: number, b: number) => number, a: Vector, b: Vector): Vector =>
  a.map((value, i) => pick(value, b[i])) as Vector;

function obstaclesOf({ obstacles }: ArmRig): Obstacle[] {
  return obstacles.map((obstacle, i) => ({
    name: obstacle.name ?? `${obstacle.type} ${i + 1}`,
    firstLink: 0,
    ...(obstacle.type === 'box'
      ? {
          low: corner(Math.min, obstacle.from, obstacle.to),
          high: corner(Math.max, obstacle.from, obstacle.to),
          radius: 0,
        }
      : { low: obstacle.at, high: obstacle.at, radius: obstacle.radius }),
  }));
}

/** An upright base is an obstacle to the links from the first whose length keeps it clear of the shoulder. */
function columnOf(rig: ArmRig, { places, axes }: ReturnType<typeof place>, radiiMm: number[]): Obstacle[] {
  if (size(cross(axes[0], [0, 0, 1])) > ON_AXIS_MM) return [];
  const [x, y] = places[0];
  const ends: Vector[] = [
    [x, y, 0],
    [x, y, places[1][2]],
  ];
  const column = {
    low: corner(Math.min, ends[0], ends[1]),
    high: corner(Math.max, ends[0], ends[1]),
    radius: radiiMm[0],
  };
  const isClear = (i: number): boolean => capsuleToSolid(places[i], places[i], radiiMm[i], column) > rig.marginMm;
  const firstLink = radiiMm.findIndex((_, i) => i > 1 && isClear(i));
  return firstLink < 0 ? [] : [{ name: 'its own base', firstLink, ...column }];
}

export function surroundingsOf(rig: ArmRig, chain: Chain): Surroundings {
  const placing = place(chain, homeDegOf(rig));
  const { places, axes } = placing;
  const radiiMm = places.slice(1).map((_, i) => (rig.chain.joints[i] ?? rig.chain.joints.at(-1)).radiusMm);
  const staysPut = (link: number): boolean =>
    axes.slice(0, link + 1).every((axis, i) => size(cross(axis, minus(places[link + 1], places[i]))) < ON_AXIS_MM);
  return {
    radiiMm,
    firstLink: Math.max(
      0,
      radiiMm.findIndex((_, link) => !staysPut(link)),
    ),
    tableMm: rig.tableMm ?? undefined,
    obstacles: [...obstaclesOf(rig), ...columnOf(rig, placing, radiiMm)],
    marginMm: rig.marginMm,
  };
}

/** For each joint, the length of the links beyond it, less those next to it that lie along its axis. */
function leversOf(chain: Chain): number[] {
  const links = [
    ...chain.hinges.slice(1).map(({ offsetMm }) => offsetMm),
    chain.tipMm,
    chain.levelHandMm ?? [0, 0, 0],
  ];
  return chain.hinges.map(({ axis }, i) =>
    Math.ceil(links.slice(i + 1).reduce((sum, link) => sum + size(link), size(cross(axis, links[i])))),
  );
}

/** Seven places are a tenth of a micrometre in a metre. The bundle is spared the rest, and what is 0 but for rounding. */
function shortened<T>(value: T): T {
  const short = (number: number): number => (Math.abs(number) < 1e-5 ? 0 : Number(number.toFixed(7)));
  return JSON.parse(JSON.stringify(value), (_, each: unknown) =>
    typeof each === 'number' ? short(each) : each,
  ) as T;
}

export function armSettings(rig: ArmRig): Omit<ArmConfig, keyof ServosConfig> {
  const chain = chainOfRig(rig);
  const motors = jointMotorsOf(rig);
  const order = [...motorsOf(rig).keys()];
  const names = rig.chain.joints.map(({ name }) => name);
  return shortened({
    arm: {
      chain,
      names,
      rates: {
        speedsDegPerS: motors.map((motor) => motor.speedDegPerS),
        accelerationsDegPerS2: motors.map((motor) => motor.accelerationDegPerS2),
        leversMm: leversOf(chain),
      },
      surroundings: surroundingsOf(rig, chain),
      toleranceMm: Math.max(0.1, chain.lengthMm / LENGTHS_A_TOLERANCE),
      home: homeDegOf(rig).map((angle, i) => toMdeg(clamp(angle, ...chain.hinges[i].limitsDeg))),
      jaws: rig.gripper && { openDeg: rig.gripper.openDeg, closedDeg: rig.gripper.closedDeg },
    },
    plane: chooseSolver(chain, rig.chain.solver) === 'analytic' ? planeOf(chain) : undefined,
    jointMotors: names.map((name) => order.indexOf(name)),
    gripper: rig.gripper ? order.indexOf(rig.gripper.servo) : -1,
  });
}
