// What the firmware needs to know of a mouse, worked out from its rig.
import { crc32 } from 'node:zlib';
import type { SensorSpec } from '../../board-profiles/parts-schema.ts';
import type { MouseRig } from '../../board-profiles/rig-schema.ts';
import type { MouseConfig, SensorConfig } from '../../firmware/entry/config.ts';
import { createDriveTwin } from '../../firmware/kernels/drive.ts';
import { HALF_CELL_UM } from '../../firmware/kernels/drive/fixed.ts';
import * as at from '../../firmware/kernels/drive/layout.ts';
import { CELL_MM } from '../../firmware/maze/map.ts';
import { testPlanner } from '../../firmware/maze/self-test.ts';
import { drill } from '../../firmware/mouse/drill.ts';
import { EYE_NAMES } from '../../firmware/mouse/eyes.ts';
import { BEND_BACK, LATE_UM, type SwerveShape } from '../../firmware/mouse/swerve.ts';
import { INTERPRETED } from '../maze/plan.ts';
import { hasOnOffSides, searchMmPerS } from '../rig/measures.ts';
import { bendOf, driveWords } from './drive-words.ts';
import { dynamicsOf } from './dynamics.ts';

function sensorConfig(sensor: SensorSpec): SensorConfig {
  if (sensor.type === 'reflective') return { pin: sensor.pin, emitter: sensor.emitter };
  return { pin: sensor.pin, activeHigh: sensor.type === 'on-off' ? sensor.activeHigh : undefined };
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
  return [Math.round(bendOf(SWERVE_RADIUS_MM)), Math.ceil(speed)];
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
  const { motion, wheels } = rig;
  const dynamics = dynamicsOf(rig);
  const settings = driveWords(rig);
  const words = Int32Array.from(settings);
  const ofTurn = (kind: number, word: number): number => settings[at.TURNS + kind * at.TURN_WORDS + word];
  const deadlineUm = (kind: number): number => HALF_CELL_UM - ofTurn(kind, at.LEAD_IN_UM) - LATE_UM;
  return {
    rigKey: rigKey(rig),
    corrections: motion.corrections,
    driveWords: settings,
    drillAnswer: drill(createDriveTwin(words), words),
    directionSetupUs: Math.max(wheels.left.directionSetupUs, wheels.right.directionSetupUs),
    speeds: {
      searchMmPerS: Math.ceil(searchMmPerS(rig)),
      topMmPerS: Math.floor(motion.topMmPerS),
      turnMmPerS: ofTurn(at.SEARCH_TURN, at.TURN_MM_PER_S),
      turnAtUm: deadlineUm(at.SEARCH_TURN),
      lateTurnAtUm: deadlineUm(at.LATE_TURN),
    },
    swerve: swerveOf(rig),
    dynamics,
    plannerAnswer: testPlanner(INTERPRETED, dynamics),
    sensors: EYE_NAMES.map((name) => sensorConfig(rig.sensors[name])),
  };
}
