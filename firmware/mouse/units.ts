// On the floor, lengths are whole micrometres and angles whole millidegrees, anticlockwise from east.
// The origin is the south-west post of the start cell.
import { CELL_MM } from '../maze/map.ts';

export const CELL_UM = CELL_MM * 1000;
export const HALF_CELL_UM = CELL_UM / 2;
export const HALF_WALL_UM = 6000;
export const QUARTER_TURN = 90000;
export const WHOLE_TURN = 360000;
/** In one millidegree. */
export const RADIANS = Math.PI / 180000;

export function nearest(value: number, multiple: number): number {
  return Math.round(value / multiple) * multiple;
}
