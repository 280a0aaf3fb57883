import type { WallSensor } from '../../hal/drivers/wall-sensors.ts';
import { CELL_MM } from '../maze/map.ts';

/** With the axle this far short of a cell's centre, the side sensors are well past the post. */
export const READ_AT_MM = CELL_MM / 2 + 10;
/** A side wall may read this much further than it should and still count. */
export const SIDE_SLACK_MM = 30;

export interface MountedSensor {
  sensor: WallSensor;
  /** What it reads from the centre of a cell with a wall on its side. */
  centredMm: number;
}

export interface MouseSensors {
  left: MountedSensor;
  frontLeft: MountedSensor;
  frontRight: MountedSensor;
  right: MountedSensor;
}

/** The walls of the cell whose centre lies this far ahead: bit 0 ahead, bit 1 to the right, bit 3 to the left. */
export function readWalls(sensors: MouseSensors, toCentreMm: number): number {
  const beside = (side: MountedSensor): boolean => side.sensor.distanceMm() < side.centredMm + SIDE_SLACK_MM;
  const ahead = (front: MountedSensor): boolean =>
    front.sensor.distanceMm() < front.centredMm + toCentreMm + CELL_MM / 2;
  const front = ahead(sensors.frontLeft) && ahead(sensors.frontRight);
  return (front ? 1 : 0) | (beside(sensors.right) ? 2 : 0) | (beside(sensors.left) ? 8 : 0);
}
