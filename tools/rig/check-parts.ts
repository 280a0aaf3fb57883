import type { BoardProfile } from '../../board-profiles/boards/profile.ts';
import type { MotorSpec } from '../../board-profiles/parts-schema.ts';
import type { ClawRig, MouseRig, Rig, ServosRig } from '../../board-profiles/rig-schema.ts';
import { CELL_MM } from '../../firmware/maze/map.ts';
import type { Fault } from '../formats/json-file.ts';
import { MOVE_NAMES, shapeSearchTurn, shapeTurns } from '../mouse/turns.ts';
import { centredMm, spotMm, stepsPerMm, stepsPerTurn, TO_WALL_MM } from './measures.ts';

/** An ESP32's timer, with its ten bits of duty, ends at 78 kHz. */
const MOST_PULSES_PER_S = 75_000;
/** The interpreter makes each of these steps itself. */
const MOST_FOUR_WIRE_STEPS_PER_S = 500;

const LEAST_CLEARANCE_MM = 1;
/** Sensors must reach a cell's walls from this far short of its centre. */
const READ_AT_MM = 100;
/** An on/off side sensor may reach this far beyond its wall. */
const SIDE_SLACK_MM = 30;

const fault = (field: string, message: string): Fault => ({ path: field.split('.'), message });

function* rateFaults(field: string, motor: MotorSpec, stepsPerS: number): Generator<Fault> {
  const most = motor.driver === '28BYJ-48' ? MOST_FOUR_WIRE_STEPS_PER_S : MOST_PULSES_PER_S;
  if (stepsPerS > most)
    yield fault(
      field,
      `needs ${Math.ceil(stepsPerS)} steps/s, and the most is ${most}; go slower or use fewer microsteps`,
    );
}

function* sensorFaults(rig: MouseRig): Generator<Fault> {
  for (const [name, sensor] of Object.entries(rig.sensors)) {
    const front = name.startsWith('front');
    const [low, high] = front ? [-15, 15] : name === 'left' ? [45, 90] : [-90, -45];
    if (sensor.angleDeg < low || sensor.angleDeg > high) {
      yield fault(`sensors.${name}.angleDeg`, `must be ${low} to ${high} to see the wall on its side`);
      continue;
    }
    const beamMm = centredMm(name, sensor);
    const aheadMm = spotMm(name, sensor);
    const leastMm = READ_AT_MM - TO_WALL_MM + 10;
    if (!front && (aheadMm < leastMm || aheadMm > TO_WALL_MM - 5)) {
      yield fault(
        `sensors.${name}.aheadMm`,
        `the beam meets the wall ${Math.round(aheadMm)} mm ahead of the axle; it must be ${leastMm} to ${TO_WALL_MM - 5}`,
      );
    }
    const [nearMm, farMm] = front
      ? [beamMm + READ_AT_MM + 5, beamMm + CELL_MM - 5]
      : [beamMm + 5, beamMm + SIDE_SLACK_MM];
    if (sensor.type === 'on-off' && (sensor.rangeMm < nearMm || sensor.rangeMm > farMm)) {
      yield fault(
        `sensors.${name}.rangeMm`,
        `must be ${Math.ceil(nearMm)} to ${Math.floor(farMm)} to see this cell's wall and no other`,
      );
    }
  }
}

function* turnFaults(rig: MouseRig): Generator<Fault> {
  const turns = [...shapeTurns(rig)].map(([kind, turn]) => ({ ...turn, name: MOVE_NAMES[kind] }));
  const clipped = [...turns, { ...shapeSearchTurn(rig), name: 'search' }].filter(
    (turn) => turn.clearanceMm < LEAST_CLEARANCE_MM,
  );
  const names = clipped.map(({ name }) => name).join(', ');
  if (names) yield fault('body', `it is too large for these turns, which would clip a post or a wall: ${names}`);
}

function* mouseFaults(rig: MouseRig): Generator<Fault> {
  const { body, wheels, motion } = rig;
  const sweepMm = Math.hypot(Math.max(body.aheadMm, body.behindMm), body.widthMm / 2);
  if (sweepMm >= TO_WALL_MM)
    yield fault(
      'body',
      `it sweeps ${Math.ceil(sweepMm)} mm when it turns round, and the walls are ${TO_WALL_MM} mm away`,
    );
  if (stepsPerTurn(wheels.left) !== stepsPerTurn(wheels.right))
    yield fault('wheels.right', 'must make as many steps a turn as the left wheel');
  if (motion.searchMmPerS > motion.topMmPerS) yield fault('motion.searchMmPerS', 'must not be above topMmPerS');
  yield* rateFaults('motion.topMmPerS', wheels.left, motion.topMmPerS * stepsPerMm(rig));
  const misplaced = [...sensorFaults(rig)];
  yield* misplaced;
  // The search turn is shaped by where the sensors see.
  if (sweepMm < TO_WALL_MM && !misplaced.length) yield* turnFaults(rig);
}

function* servoFaults(rig: ServosRig | ClawRig): Generator<Fault> {
  const owners = new Map<number, string>();
  for (const [name, { channel }] of Object.entries(rig.servos)) {
    if (channel === undefined) continue;
    const free = [...Array(16).keys()].find((each) =>
      Object.values(rig.servos).every((servo) => servo.channel !== each),
    );
    if (!rig.pca9685) yield fault(`servos.${name}.channel`, 'the rig has no pca9685');
    else if (owners.has(channel))
      yield fault(
        `servos.${name}.channel`,
        `${channel} is already used by servos.${owners.get(channel)}; ${free ?? 'no free channel'} would work`,
      );
    owners.set(channel, name);
  }
}

function* clawFaults(rig: ClawRig, board: BoardProfile): Generator<Fault> {
  const [low, high] = rig.servos.gripper.limitsDeg;
  for (const key of ['openDeg', 'closedDeg'] as const) {
    if (rig.arm[key] < low || rig.arm[key] > high)
      yield fault(`arm.${key}`, `must lie within the gripper's limits, ${low} to ${high}`);
  }
  if (rig.arm.openDeg === rig.arm.closedDeg) yield fault('arm.closedDeg', 'must differ from openDeg');
  for (const name of ['shoulder', 'elbow'] as const) {
    if (board.family !== 'esp32' || !rig.servos[name].pin) continue;
    yield fault(
      `servos.${name}.pin`,
      "an ESP32's own pulses come in steps of 20 µs, too coarse to steer the claw; use a PCA9685",
    );
  }
}

function* benchFaults(rig: ServosRig): Generator<Fault> {
  if (!Object.keys({ ...rig.servos, ...rig.steppers }).length)
    yield fault('servos', 'the rig has no servos and no steppers');
  for (const [name, { motor, speedDegPerS, limitsDeg }] of Object.entries(rig.steppers)) {
    if (Object.hasOwn(rig.servos, name)) yield fault(`steppers.${name}`, 'a servo has this name');
    if (limitsDeg[0] > 0 || limitsDeg[1] < 0)
      yield fault(`steppers.${name}.limitsDeg`, 'must include 0, where it stands at power-up');
    yield* rateFaults(`steppers.${name}.speedDegPerS`, motor, (speedDegPerS * stepsPerTurn(motor)) / 360);
  }
}

/** Faults that lie between fields, which the schema cannot see. */
export function checkParts(rig: Rig, board: BoardProfile): Fault[] {
  if (rig.kind === 'mouse') return [...mouseFaults(rig)];
  return [...servoFaults(rig), ...(rig.kind === 'claw' ? clawFaults(rig, board) : benchFaults(rig))];
}
