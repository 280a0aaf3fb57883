import type { MouseRig } from '../../board-profiles/rig-schema.ts';
import { CELL_MM } from '../../firmware/maze/map.ts';
import type { Fault } from '../formats/json-file.ts';
import { MOVE_NAMES, shapeSearchTurn, shapeTurns } from '../mouse/turns.ts';
import { fault, rateFaults } from './faults.ts';
import { centredMm, spotMm, stepsPerMm, stepsPerTurn, TO_WALL_MM } from './measures.ts';

const LEAST_CLEARANCE_MM = 1;
/** Sensors must reach a cell's walls from this far short of its centre. */
const READ_AT_MM = 100;
/** An on/off side sensor may reach this far beyond its wall. */
const SIDE_SLACK_MM = 30;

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

export function* mouseFaults(rig: MouseRig): Generator<Fault> {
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
