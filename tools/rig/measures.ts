import type { MotorSpec, SensorSpec } from '../../board-profiles/parts-schema.ts';
import type { MouseRig } from '../../board-profiles/rig-schema.ts';

/** From the centre of a cell to the face of a wall. */
export const TO_WALL_MM = 84;

export function stepsPerTurn(motor: MotorSpec): number {
  return motor.stepsPerTurn * motor.microsteps;
}

export function stepsPerMm({ wheels }: MouseRig): number {
  return stepsPerTurn(wheels.left) / (Math.PI * wheels.diameterMm);
}

/** The length of a sensor's beam, from the centre of a cell to the wall that it is meant to see. */
export function centredMm(name: string, sensor: SensorSpec): number {
  const radians = (sensor.angleDeg * Math.PI) / 180;
  if (name.startsWith('front')) return (TO_WALL_MM - sensor.aheadMm) / Math.cos(radians);
  return ((name === 'left' ? TO_WALL_MM : -TO_WALL_MM) - sensor.leftMm) / Math.sin(radians);
}
