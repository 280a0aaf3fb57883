import { done, isNumber, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { StoredRecord } from '../core/record.ts';
import type { Chassis } from './chassis.ts';
import type { Bias } from './locator.ts';
import type { Pilot } from './pilot.ts';
import { CELL_UM, QUARTER_TURN, WHOLE_TURN } from './units.ts';
import { EYE_NAMES, type Eye } from './walls.ts';

export const CALIBRATION_VERSION = 1;

export interface CalibrationSettings {
  /** Changes with the rig's wheels and sensors, and so tells a calibration of another rig. */
  rigKey: string;
}

/** What is stored, as JSON. Factors are in parts per million, which every engine prints and reads alike. */
interface Stored extends Bias {
  rig: string;
  gainsPpm: number[];
  wheelPpm: number;
  /** Whether a search has measured the bias. */
  learnt: boolean;
}

/** What the rig cannot say: how these very wheels and sensors behave. Each routine starts in the start cell. */
export interface Calibration {
  /** Turns to face each way in turn. Opposite walls are a known distance apart, wherever it stands between them. */
  sensors(then: (outcome: Outcome) => void): void;
  /** The guided runs, which steer by step counts alone. */
  straight(then: () => void): void;
  spin(then: () => void): void;
  /** What a person measured after each. */
  droveMm(mm: number): Outcome;
  turnedDeg(degrees: number): Outcome;
  /** Keeps the bias that the locator has learnt. */
  keepBias(): void;
  /** Drops what it has learnt since. */
  apply(): void;
}

export const STRAIGHT_MM = (5 * CELL_UM) / 1000;
export const SPIN_DEG = (5 * WHOLE_TURN) / 1000;
/** A measure that is further off is a slip of the hand, or calls for another figure in the rig. */
const MOST_ERROR = 0.1;
const SAMPLES = 8;
/** Of `leastMm`, which has room to spare. */
const SATURATED = 0.92;

export function createCalibration(
  { eyes, locator, drive }: Chassis,
  pilot: Pilot,
  record: StoredRecord,
  { rigKey }: CalibrationSettings,
): Calibration {
  let stored: Stored = {
    rig: rigKey,
    gainsPpm: eyes.map(() => 1e6),
    wheelPpm: 1e6,
    driftMdegPerM: 0,
    overturnPpm: 0,
    learnt: false,
  };
  /** What was in force during the last guided run, so that typing its result twice does no harm. */
  let during = stored;
  let isOfAnotherRig = false;

  function apply(): void {
    eyes.forEach((eye, i) => (eye.gain = stored.gainsPpm[i] / 1e6));
    drive.scale = stored.wheelPpm / 1e6;
    locator.assume(stored, stored.learnt);
  }

  function change(fields: Partial<Stored>): Outcome {
    stored = Object.assign({}, stored, fields);
    record.save(JSON.stringify(stored));
    isOfAnotherRig = false;
    apply();
    return record.trouble ? refuse(record.trouble) : done();
  }

  function meanMm(eye: Eye): number {
    let sum = 0;
    for (let i = 0; i < SAMPLES; i++) sum += eye.sensor.distanceMm();
    return sum / SAMPLES;
  }

  /** `views` holds each sensor's reading, facing north, west, south and east. */
  function setGains(views: number[][]): Outcome {
    const gainsPpm: number[] = [];
    for (let i = 0; i < eyes.length; i++) {
      const eye = eyes[i];
      const first = Math.abs(eye.sin) > eye.cos / 2 ? 0 : 1;
      const [oneMm, otherMm] = [views[first][i], views[first + 2][i]];
      const gain = eye.switchUm ? 1 : (2 * eye.centredMm) / (oneMm + otherMm);
      if (gain < 0.4 || Math.max(oneMm, otherMm) > Math.min(2 * oneMm, 2 * otherMm, 500)) {
        return refuse(`${EYE_NAMES[i]} must see a wall to the east and to the west; put it in the start cell`);
      }
      if (Math.max(oneMm, otherMm) < SATURATED * eye.leastMm) return refuse(`${EYE_NAMES[i]} is saturated; dim it`);
      gainsPpm.push(Math.round(gain * 1e6));
    }
    return change({ gainsPpm });
  }

  const isNear = (value: number, wanted: number): boolean =>
    isNumber(value) && Math.abs(value / wanted - 1) <= MOST_ERROR;
  const refuseFar = (wanted: string): Outcome => refuse(`the measure must be a number within 10% of ${wanted}`);

  const loaded = JSON.parse(record.load() || JSON.stringify(stored)) as Stored;
  isOfAnotherRig = loaded.rig !== rigKey;
  if (isOfAnotherRig) record.trouble = 'the stored calibration is of another rig; type mouse.calibrate()';
  else during = stored = loaded;
  apply();

  return {
    sensors(then) {
      const views: number[][] = [];
      (function view(): void {
        if (views.length === 4) return then(setGains(views));
        views.push(eyes.map(meanMm));
        pilot.spin(QUARTER_TURN, view);
      })();
    },
    straight(then) {
      during = stored;
      pilot.straight(STRAIGHT_MM * 1000, then);
    },
    spin(then) {
      during = stored;
      pilot.spin(SPIN_DEG * 1000, then);
    },
    droveMm(mm) {
      if (!isNear(mm, STRAIGHT_MM)) return refuseFar(`${STRAIGHT_MM} mm`);
      return change({ wheelPpm: Math.round((during.wheelPpm * mm) / STRAIGHT_MM), learnt: false });
    },
    turnedDeg(degrees) {
      if (!isNear(degrees, SPIN_DEG)) return refuseFar(`${SPIN_DEG} degrees`);
      return change({ overturnPpm: Math.round(((1e6 + during.overturnPpm) * degrees) / SPIN_DEG) - 1e6 });
    },
    keepBias() {
      const { driftMdegPerM, overturnPpm } = locator;
      if (!isOfAnotherRig) change({ driftMdegPerM, overturnPpm, learnt: locator.hasMeasuredBias() });
    },
    apply,
  };
}
