import type { SensorSpec } from '../../board-profiles/parts-schema.ts';
import type { Wiring } from '../../hal/mock/wiring.ts';
import type { Hit, MazeGeometry, Pose } from './maze-geometry.ts';

/** The hall's steady light, as a fraction of full scale. */
const AMBIENT = 0.02;
/** A Sharp sensor's output peaks about here. */
const SHARP_PEAK_VOLTS = 3.1;

function response(sensor: SensorSpec, hit: Hit | undefined): number | boolean {
  const distanceMm = hit?.distanceMm ?? Infinity;
  switch (sensor.type) {
    case 'reflective':
      return AMBIENT + (sensor.countsAt100Mm / 4096) * (100 / distanceMm) ** 2 * (hit?.squareness ?? 1);
    case 'sharp':
      return Math.min(SHARP_PEAK_VOLTS, (sensor.voltsAt100Mm * 100) / distanceMm) / 3.3;
    case 'on-off':
      return distanceMm < sensor.rangeMm === sensor.activeHigh;
  }
}

/** Answers each reading of a sensor's pin with a ray cast from where the mouse is at that moment. */
export function connectSensor(
  wiring: Wiring,
  sensor: SensorSpec,
  geometry: MazeGeometry,
  poseNow: () => Pose,
): void {
  const emitter = sensor.type === 'reflective' ? wiring.pin(sensor.emitter) : undefined;
  wiring.pin(sensor.pin).drive(() => {
    if (emitter && !emitter.isHigh) return AMBIENT;
    const { x, y, heading } = poseNow();
    const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
    const ray = {
      x: x + sensor.aheadMm * cos - sensor.leftMm * sin,
      y: y + sensor.aheadMm * sin + sensor.leftMm * cos,
      heading: heading + (sensor.angleDeg * Math.PI) / 180,
    };
    return response(sensor, geometry.cast(ray));
  });
}
