import { expect, test } from 'vitest';
import { rigSchema } from '../../../../board-profiles/rig-schema.ts';
import { createAim } from '../../../../firmware/robots/arm/aim.ts';
import { interpret as interpretMotion } from '../../../../firmware/robots/arm/motion/generated/motion.interpreted.ts';
import { THUMB as MOTION } from '../../../../firmware/robots/arm/motion/generated/motion.thumb.ts';
import { openMotion } from '../../../../firmware/robots/arm/motion/memory.ts';
import { createMover } from '../../../../firmware/robots/arm/mover.ts';
import { createMoves } from '../../../../firmware/robots/arm/moves.ts';
import { THUMB as ANALYTIC } from '../../../../firmware/robots/arm/planner/generated/arm.analytic.thumb.ts';
import { THUMB as DLS } from '../../../../firmware/robots/arm/planner/generated/arm.dls.thumb.ts';
import { THUMB as FABRIK } from '../../../../firmware/robots/arm/planner/generated/arm.fabrik.thumb.ts';
import { THUMB as GRADIENT } from '../../../../firmware/robots/arm/planner/generated/arm.gradient.thumb.ts';
import { interpret } from '../../../../firmware/robots/arm/planner/generated/arm.interpreted.ts';
import { plannerWords } from '../../../../firmware/robots/arm/planner/memory.ts';
import { evenTurn } from '../../../../firmware/robots/arm/trajectory.ts';
import { interpreted } from '../../../../hal/ports/core.ts';
import { place } from '../../../../tools/arm/arm-core.ts';
import { armSettings } from '../../../../tools/arm/settings.ts';
import { WRISTED, WRISTED_HINGES } from '../../../support/chains.ts';
import { equal, near, resultOf } from '../../../support/check.ts';
import { FORMS, inStep } from '../../../support/cores.ts';

const TICK_S = 0.02;
const NAMES = ['base', 'shoulder', 'elbow', 'wrist'];
const RADII_MM = [20, 10, 10, 4];
const rates = { speedsDegPerS: [90, 45, 90, 120], accelerationsDegPerS2: [300, 600, 200, 600] };
const BENT = [0, 80000, -100000, -40000];

function settingsOf(obstacles, solver) {
  const servoOf = ({ limits }, i) => ({
    channel: i,
    rangeDeg: limits,
    limitsDeg: limits,
    homeDeg: BENT[i] / 1000,
    speedDegPerS: rates.speedsDegPerS[i],
    accelerationDegPerS2: rates.accelerationsDegPerS2[i],
  });
  const joints = WRISTED_HINGES.map(({ offsetMm, axis }, i) => ({
    name: NAMES[i],
    offsetMm,
    axis,
    radiusMm: RADII_MM[i],
  }));
  return armSettings(
    rigSchema.parse({
      version: 1,
      kind: 'arm',
      board: 'pico',
      pca9685: { scl: 'B10', sda: 'B3' },
      servos: Object.fromEntries(WRISTED_HINGES.map((hinge, i) => [NAMES[i], servoOf(hinge, i)])),
      chain: { joints, tip: { offsetMm: [60, 0, 0] }, solver },
      marginMm: 3,
      obstacles,
    }),
  );
}

function movesAmong(obstacles, solver = 'analytic', code = interpreted(interpret)) {
  const settings = settingsOf(obstacles, solver);
  const words = plannerWords(settings.planner);
  const planner = { words, core: code.open(words) };
  return createMoves(planner, settings.arm, createAim(planner, settings.arm, solver === 'analytic'));
}

const moves = movesAmong([]);
/** With no goals asked for, the pose need not be clear. */
const poseAt = (position, pitchDeg, goals = 1) =>
  resultOf((then) => moves.solve(BENT, position, pitchDeg, goals, then)).pose;
const tipOf = (pose) =>
  place(
    WRISTED,
    pose.map((mdeg) => mdeg / 1000),
  ).tip;

/** The pose in each tick, checked against the speed and acceleration limits. */
function run(from, trajectories, code = interpreted(interpretMotion)) {
  const pose = from.slice();
  const joints = pose.map((_, i) => ({
    isMoving: () => false,
    isPowered: () => true,
    steer: (angle) => (pose[i] = angle),
  }));
  const mover = createMover(joints, joints, openMotion(code, settingsOf([]).motion));
  const poses = [from, from];
  for (mover.add(trajectories.concat(0)); mover.isBusy();) {
    mover.update(TICK_S * 1e6);
    const [before, last] = poses.slice(-2);
    pose.forEach((angle, i) => {
      // Angles are whole millidegrees.
      near(angle - last[i], 0, rates.speedsDegPerS[i] * TICK_S * 1000 + 2);
      near(angle - 2 * last[i] + before[i], 0, rates.accelerationsDegPerS2[i] * TICK_S * TICK_S * 1000 + 4);
    });
    poses.push(pose.slice());
  }
  return poses;
}

test('joints start and arrive together, as fast as the slowest allows', () => {
  const to = [30000, 125000, -90000, -40000];
  const poses = run(BENT, resultOf((then) => moves.turn(BENT, to, then)).trajectories);
  for (const pose of poses)
    [0, 2].forEach((i) => near((pose[i] - BENT[i]) / (to[i] - BENT[i]), (pose[1] - BENT[1]) / 45000, 1e-4));
  equal(poses[poses.length - 1], to);
  // A second at the shoulder's top speed, and the tenth that the base needs to get up to its share.
  near(poses.filter((pose) => pose[1] > BENT[1] && pose[1] < to[1]).length * TICK_S, 1.1, 0.03);
});

test('a line keeps the tip within 0.2 mm of straight, with either kind of solver', () => {
  const from = poseAt([150, -60, 40], -60);
  for (const each of [moves, movesAmong([], 'dls')]) {
    const tips = run(from, resultOf((then) => each.line(from, [150, 60, 40], undefined, then)).trajectories).map(
      tipOf,
    );
    for (const [x, , z] of tips) near(Math.abs(x - 150) + Math.abs(z - 40), 0, 0.2);
    near(tips[tips.length - 1][1], 60, 0.1);
  }
});

test('an arm that is too near the table may not swing along it, though its base changes no gap', () => {
  const from = poseAt([150, 0, 1], -90, 0);
  const swings = (pose) => resultOf((then) => moves.turn(pose, [40000].concat(pose.slice(1)), then)).ok;
  equal([swings(from), swings(poseAt([150, 0, 4], -90))], [false, true]);
});

test('a line out to full stretch and back keeps its elbow', () => {
  for (const side of [1, -1]) {
    let from = [0, 90000 - side * 15000, side * 30000, -side * 15000];
    const [x, y, z] = tipOf(from);
    for (const height of [320, z]) {
      const { trajectories, end, reason } = resultOf((then) => moves.line(from, [x, y, height], 90, then));
      expect(reason).toBeUndefined();
      for (const pose of run(from, trajectories)) equal(pose[2] * side > 0, true);
      from = end;
    }
    near(from[2], side * 30000, 100);
  }
});

test('a line that only a jump of the base could follow is refused', () => {
  const from = poseAt([40, 0, 250], 90);
  equal(
    resultOf((then) => moves.line(from, [-40, 2, 250], 90, then)).reason.slice(0, 30),
    'the line cannot be followed at',
  );
});

test('a joint move between two points 5 mm above the table is refused if it would dip', () => {
  const [from, to] = [poseAt([100, 0, 5], -120), poseAt([235, 0, 5], -35)];
  equal(tipOf(from.map((angle, i) => (angle + to[i]) / 2))[2] < 0, true);
  equal(resultOf((then) => moves.turn(from, to, then)).reason, 'it would touch the table on the way');
});

test('a small obstacle in the middle of a swing is found, and one just clear of it is not', () => {
  const [from, to] = [-40000, 40000].map((base) => [base, 45000, 0, 0]);
  const verdictOf = (fromShoulder) => {
    const at = [fromShoulder * Math.SQRT2 * 0.5, 0, 60 + fromShoulder * Math.SQRT2 * 0.5];
    const among = movesAmong([{ type: 'sphere', name: 'fly', at, radius: 1 }]);
    return resultOf((then) => among.turn(from, to, then)).reason || 'clear';
  };
  equal([verdictOf(260), verdictOf(265)], ['it would touch fly on the way', 'clear']);
});

test('an arm that is too near the table may back away, and go no nearer', () => {
  const from = poseAt([150, 0, 1], -90, 0);
  equal(
    [30, 0].map((z) => resultOf((then) => moves.line(from, [150, 0, z], -90, then)).ok),
    [true, false],
  );
});

test('moves that follow a target run into each other within the limits, even when it turns back', () => {
  const poses = [0, 4, 8, 12, 16, 20, 16, 19, 2].map((base) => [base * 1000].concat(BENT.slice(1)));
  const bases = run(
    BENT,
    poses.slice(1).map((to, i) => evenTurn(poses[i], to, 50, 50)),
  ).map((pose) => pose[0]);
  const outward = bases.slice(
    bases.findIndex((base) => base > 2000),
    bases.findIndex((base) => base > 18000),
  );
  outward.slice(1).forEach((base, i) => near(base - outward[i], 490, 60));
  equal([Math.max(...bases) <= 20000, bases[bases.length - 1]], [true, 2000]);
});

const POST = { type: 'box', name: 'post', from: [120, -10, 0], to: [140, 10, 200] };
const [LEFT, RIGHT] = [50000, -50000].map((base) => [base, ...BENT.slice(1)]);

test.each([
  ['analytic', ANALYTIC],
  ['dls', DLS],
  ['gradient', GRADIENT],
  ['fabrik', FABRIK],
])('with %s, every form of the cores solves, searches and steers alike', (solver, thumb) => {
  const among = movesAmong([POST], solver, inStep(interpret, [FORMS.translated(thumb), FORMS.wasm(thumb)]));
  const { pose } = resultOf((then) => among.solve(LEFT, tipOf(RIGHT), undefined, 1, then));
  const { trajectories } = resultOf((then) => among.travel(LEFT, pose, then));
  const poses = run(LEFT, trajectories, inStep(interpretMotion, [FORMS.translated(MOTION), FORMS.wasm(MOTION)]));
  expect([trajectories.length > 1, poses.at(-1)]).toEqual([true, pose]);
});
