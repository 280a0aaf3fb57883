import { done, isNumber, refuse, type Outcome } from '../ports/outcome.ts';
import type { Pwm } from '../ports/pins.ts';
import { angleRefusal } from './angle-limits.ts';

export interface ServoSettings {
  /** The pulses that give the two ends of `rangeDeg`; 1000 and 2000 by default. */
  pulseUs?: [number, number];
  /** 0 to 180 by default. */
  rangeDeg?: [number, number];
  limitsDeg: [number, number];
  /** A servo cannot be asked where it is, so its first move starts from here. */
  homeDeg: number;
  speedDegPerS: number;
  trimUs?: number;
  reversed?: boolean;
}

export interface Servo {
  /** Moves at the speed limit, or so as to take `seconds`. */
  to(angleDeg: number, seconds?: number): Outcome;
  /** Moves to the angle that this pulse gives. */
  pulse(widthUs: number): Outcome;
  /** Ends the move where it is; the pulses go on. */
  hold(): void;
  /** Ends the pulses; the servo goes limp. */
  release(): void;
  /** The angle commanded now, in degrees. */
  angle(): number;
  isMoving(): boolean;
  isPowered(): boolean;
  update(elapsedUs: number): void;
}

/** An angle in degrees, and the pulse that was seen to give it. */
export type Mark = [angleDeg: number, widthUs: number];

/** What the firmware's own planners and calibration need as well. None of these looks at the limits. */
export interface JointServo extends Servo {
  /** Starts the pulses where it stands. */
  wake(): void;
  /** Sends this angle at once. The caller keeps to the speed limit. */
  steer(angleMdeg: number): void;
  /** Moves to this pulse at the speed limit. */
  explore(widthUs: number): void;
  widthUs(): number;
  /** From now on, pulses follow the two lines through three marks of rising angle. The pulse in hand stays. */
  calibrate(marks: Mark[]): void;
}

export function createJointServo(output: Pwm, settings: ServoSettings): JointServo {
  const pulseUs = settings.pulseUs ?? [1000, 2000];
  const rangeDeg = settings.rangeDeg ?? [0, 180];
  const firstUs = pulseUs[settings.reversed ? 1 : 0];
  const lastUs = pulseUs[settings.reversed ? 0 : 1];
  // The pulse is a line through the knee, with one slope, in µs a millidegree, below it and one above.
  let kneeMdeg = rangeDeg[0] * 1000;
  let kneeUs = firstUs + (settings.trimUs ?? 0);
  let above = (lastUs - firstUs) / (rangeDeg[1] - rangeDeg[0]) / 1000;
  let below = above;
  let angleMdeg = Math.round(settings.homeDeg * 1000);
  let targetMdeg = 0;
  let travelMdeg = 0;
  let durationUs = 0;
  let leftUs = 0;
  let powered = false;

  const widthUs = (): number =>
    Math.round(kneeUs + (angleMdeg - kneeMdeg) * (angleMdeg < kneeMdeg ? below : above));
  const angleFor = (us: number): number =>
    Math.round(kneeMdeg + (us - kneeUs) / ((us - kneeUs) * above < 0 ? below : above));
  const leastUs = (wantedMdeg: number): number => (Math.abs(wantedMdeg - angleMdeg) * 1000) / settings.speedDegPerS;

  function go(wantedMdeg: number, seconds?: number): void {
    targetMdeg = wantedMdeg;
    travelMdeg = wantedMdeg - angleMdeg;
    leftUs = durationUs = Math.round(seconds ? seconds * 1e6 : leastUs(wantedMdeg)) || 1;
  }

  function to(angleDeg: number, seconds?: number): Outcome {
    const refusal = angleRefusal(angleDeg, settings.limitsDeg);
    if (refusal) return refusal;
    const wantedMdeg = Math.round(angleDeg * 1000);
    if (seconds !== undefined) {
      if (!isNumber(seconds) || seconds < 0 || seconds > 1800) return refuse('the time must be 0 to 1800 seconds');
      if (seconds * 1e6 + 1 < leastUs(wantedMdeg))
        return refuse(`too fast for the limit of ${settings.speedDegPerS} degrees/s`);
    }
    go(wantedMdeg, seconds);
    return done();
  }

  return {
    to,
    pulse: (us) => (isNumber(us) ? to(angleFor(us) / 1000) : refuse('the pulse must be a number')),
    hold() {
      leftUs = 0;
    },
    release() {
      leftUs = 0;
      powered = false;
      output.pulse(0);
    },
    angle: () => angleMdeg / 1000,
    isMoving: () => leftUs > 0,
    isPowered: () => powered,
    update(elapsedUs) {
      if (!leftUs) return;
      leftUs = Math.max(0, leftUs - elapsedUs);
      angleMdeg = targetMdeg - (((travelMdeg * leftUs) / durationUs) | 0);
      powered = true;
      output.pulse(widthUs());
    },
    wake: () => go(angleMdeg),
    steer(wantedMdeg) {
      if (wantedMdeg === angleMdeg) return;
      angleMdeg = wantedMdeg;
      output.pulse(widthUs());
    },
    explore: (us) => go(angleFor(us)),
    widthUs,
    calibrate(marks) {
      const us = widthUs();
      const slope = (end: Mark): number => (end[1] - kneeUs) / (end[0] * 1000 - kneeMdeg);
      kneeMdeg = marks[1][0] * 1000;
      kneeUs = marks[1][1];
      below = slope(marks[0]);
      above = slope(marks[2]);
      if (powered) angleMdeg = angleFor(us);
    },
  };
}

/** Sends no pulse until its first move. */
export const createServo: (output: Pwm, settings: ServoSettings) => Servo = createJointServo;
