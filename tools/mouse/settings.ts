// What the firmware needs to know of a mouse, worked out from its rig.
import { crc32 } from 'node:zlib';
import type { SensorSpec } from '../../board-profiles/parts-schema.ts';
import type { MouseRig } from '../../board-profiles/rig-schema.ts';
import type { MouseConfig, SensorConfig } from '../../firmware/entry/config.ts';
import { CELL_MM } from '../../firmware/maze/map.ts';
import { STRAIGHT } from '../../firmware/maze/timing.ts';
import type { TurnShape } from '../../firmware/mouse/path.ts';
import { BEND_BACK, type SwerveShape } from '../../firmware/mouse/swerve.ts';
import { EYE_NAMES } from '../../firmware/mouse/walls.ts';
import { rounded } from '../../sim/worlds/rest.ts';
import { centredMm, hasOnOffSides, readAtMm, searchMmPerS, stepsPerMm } from '../rig/measures.ts';
import type { Curve } from './curve.ts';
import { dynamicsOf, steadyMmPerS } from './dynamics.ts';
import { shapeSearchTurn, shapeTurns } from './turns.ts';

const um = (mm: number): number => Math.round(mm * 1000);

/** With a bright wall and a bright hall, a reflective sensor saturates at about this many counts of its own light. */
const SATURATED_COUNTS = 3000;
/** A Sharp sensor's output flattens from here. */
const SATURATED_VOLTS = 2.7;

function leastMm(sensor: SensorSpec): number {
  if (sensor.type === 'on-off') return 0;
  return (
    100 *
    (sensor.type === 'sharp'
      ? sensor.voltsAt100Mm / SATURATED_VOLTS
      : Math.sqrt(sensor.countsAt100Mm / SATURATED_COUNTS))
  );
}

function sensorConfig(name: string, sensor: SensorSpec): SensorConfig {
  const { aheadMm, leftMm, angleDeg, ...wiring } = sensor;
  const radians = (angleDeg * Math.PI) / 180;
  const squareness = Math.abs(name.startsWith('front') ? Math.cos(radians) : Math.sin(radians));
  const mounting = {
    aheadUm: um(aheadMm),
    leftUm: um(leftMm),
    cos: rounded(Math.cos(radians), 4),
    sin: rounded(Math.sin(radians), 4),
    centredMm: Math.round(centredMm(name, sensor) / Math.sqrt(sensor.type === 'reflective' ? squareness : 1)),
    leastMm: Math.round(leastMm(sensor)),
    slants: sensor.type === 'reflective',
    switchUm: sensor.type === 'on-off' ? um(sensor.rangeMm) : 0,
  };
  return { ...wiring, mounting };
}

function shapeOf(rig: MouseRig, curve: Curve, mostMmPerS = Infinity): TurnShape {
  const { leadInMm, rampMm, angle, radiusMm, leadOutMm } = curve;
  const speed = Math.min(mostMmPerS, steadyMmPerS(rig, curve));
  return [leadInMm, rampMm, angle * radiusMm - rampMm, leadOutMm, radiusMm, speed].map(um) as TurnShape;
}

/** It swings the mouse by 15°, which takes an on/off side sensor off its wall. */
const SWERVE_RADIUS_MM = 105;

function swerveOf(rig: MouseRig): SwerveShape | undefined {
  if (!hasOnOffSides(rig)) return undefined;
  const sharpness = (1 + BEND_BACK) / SWERVE_RADIUS_MM / (CELL_MM / 3);
  const speed = Math.min(
    searchMmPerS(rig),
    Math.sqrt((rig.motion.sidewaysMmPerS2 * SWERVE_RADIUS_MM) / BEND_BACK),
    Math.sqrt((2 * rig.motion.accelerationMmPerS2) / rig.wheels.trackMm / sharpness),
  );
  return [um(SWERVE_RADIUS_MM), um(speed)];
}

/** Pins and speeds may change without spoiling a calibration. */
function rigKey(rig: MouseRig): string {
  const sensors = EYE_NAMES.map((name) => {
    const sensor = rig.sensors[name];
    const strength =
      sensor.type === 'reflective' ? sensor.countsAt100Mm : sensor.type === 'sharp' ? sensor.voltsAt100Mm : 0;
    return [sensor.type, strength, sensor.aheadMm, sensor.leftMm, sensor.angleDeg];
  });
  return crc32(JSON.stringify([rig.wheels.diameterMm, rig.wheels.trackMm, sensors])).toString(16);
}

export function mouseSettings(rig: MouseRig): Omit<MouseConfig, 'left' | 'right' | 'mazeBytes' | 'tickHz'> {
  const { motion } = rig;
  const turns = shapeTurns(rig);
  return {
    rigKey: rigKey(rig),
    corrections: motion.corrections,
    stepUm: Number((1000 / stepsPerMm(rig)).toPrecision(8)),
    trackUm: um(rig.wheels.trackMm),
    accelerationUmPerS2: um(motion.accelerationMmPerS2),
    sidewaysUmPerS2: um(motion.sidewaysMmPerS2),
    searchUmPerS: um(searchMmPerS(rig)),
    topUmPerS: um(motion.topMmPerS),
    readAtUm: um(readAtMm(rig)),
    searchTurn: shapeOf(rig, shapeSearchTurn(rig), searchMmPerS(rig)),
    turns: Array.from({ length: STRAIGHT }, (_, kind) =>
      turns.has(kind) ? shapeOf(rig, turns.get(kind)!) : ([] as never),
    ),
    swerve: swerveOf(rig),
    dynamics: dynamicsOf(rig),
    sensors: EYE_NAMES.map((name) => sensorConfig(name, rig.sensors[name])),
  };
}
