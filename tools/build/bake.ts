import type { MotorSpec, ServoSpec } from '../../board-profiles/parts-schema.ts';
import type { ClawRig, MouseRig, Rig, ServosRig } from '../../board-profiles/rig-schema.ts';
import type {
  ClawConfig,
  CommonConfig,
  MotorConfig,
  MouseConfig,
  ServoConfig,
  ServosConfig,
} from '../../firmware/entry/config.ts';
import { mouseSettings } from '../mouse/settings.ts';
import { stepsPerTurn } from '../rig/measures.ts';
import { featuresOf } from './features.ts';
import { mazeBytes } from './memory.ts';

/** How far the claw may stray from its checked path because one servo reaches each tick's angle before the other. */
const STRAY_MM = 1;

const mdeg = (degrees: number): number => Math.round(degrees * 1000);

/** Leaves out what the firmware takes as its default, to save Storage. */
const unlessDefault = <T>(value: T, usual: T): T | undefined => (value === usual ? undefined : value);

function bakeMotor(motor: MotorSpec, index: number): MotorConfig {
  const wires =
    motor.driver === '28BYJ-48'
      ? { coils: motor.coils, microsteps: motor.microsteps }
      : {
          step: motor.step,
          direction: motor.direction,
          enable: motor.enable,
          directionSetupUs: unlessDefault(motor.directionSetupUs, 1),
        };
  return {
    ...wires,
    reversed: unlessDefault(motor.reversed, false),
    idleHz: 110 + 10 * index,
  };
}

function bakeMouse(rig: MouseRig, common: CommonConfig): MouseConfig {
  return {
    ...common,
    ...mouseSettings(rig),
    mazeBytes: mazeBytes(rig),
    left: bakeMotor(rig.wheels.left, 0),
    right: bakeMotor(rig.wheels.right, 1),
    button: rig.button,
    led: rig.led,
    display: rig.display,
  };
}

function bakeServo([name, { onStop, trimUs, reversed, ...servo }]: [string, ServoSpec]): ServoConfig {
  return {
    name,
    ...servo,
    trimUs: unlessDefault(trimUs, 0),
    reversed: unlessDefault(reversed, false),
    releaseOnStop: onStop === 'release',
  };
}

function bakeServos(rig: ServosRig, common: CommonConfig): ServosConfig {
  const steppers = Object.entries(rig.steppers).map(([name, { motor, accelerationDegPerS2, ...joint }], i) => ({
    name,
    ...joint,
    stepsPerTurn: stepsPerTurn(motor),
    accelerationStepsPerS2: Math.ceil((accelerationDegPerS2 * stepsPerTurn(motor)) / 360),
    motor: bakeMotor(motor, i),
  }));
  return {
    ...common,
    servos: Object.entries(rig.servos).map(bakeServo),
    pca9685: rig.pca9685,
    steppers: steppers.length ? steppers : undefined,
  };
}

function bakeClaw(rig: ClawRig, common: CommonConfig): ClawConfig {
  const { shoulder, elbow, gripper } = rig.servos;
  const { base, links, clawRadius, openDeg, closedDeg } = rig.arm;
  const { left, right, top, bottom } = rig.box;
  // At its worst the stray is a quarter of one tick's turn, at full reach.
  const steadyDegPerS = (4 * STRAY_MM * (180 / Math.PI) * Math.min(50, rig.tickHz)) / (links[0] + links[1]);
  return {
    ...common,
    servos: Object.entries({ shoulder, elbow, gripper }).map(bakeServo),
    pca9685: rig.pca9685,
    carryDegPerS: Math.min(Math.ceil(steadyDegPerS), shoulder.speedDegPerS / 2, elbow.speedDegPerS / 2),
    claw: {
      scene: {
        base,
        links,
        clawRadius,
        limitsMdeg: [shoulder, elbow].map(({ limitsDeg }) => [
          Math.ceil(limitsDeg[0] * 1000),
          Math.floor(limitsDeg[1] * 1000),
        ]),
        corners: [
          [left, top],
          [left, bottom],
          [right, bottom],
          [right, top],
        ],
        drop: rig.drop,
      },
      home: [mdeg(shoulder.homeDeg), mdeg(elbow.homeDeg)],
      openDeg,
      closedDeg,
      prizes: rig.prizes.map(({ at, radius }) => ({ at, radius })),
    },
  };
}

/** The text that stands in for `firmware/entry/baked.ts`. It is JSON, so nothing in a rig can become code. */
export function bakeRig(rig: Rig): string {
  const common = { tickHz: rig.tickHz, stopSwitch: rig.stopSwitch, battery: rig.battery };
  const config =
    rig.kind === 'mouse'
      ? bakeMouse(rig, common)
      : rig.kind === 'claw'
        ? bakeClaw(rig, common)
        : bakeServos(rig, common);
  return `export const config = ${JSON.stringify(config)};\nexport const features = ${JSON.stringify(featuresOf(rig))};\n`;
}
