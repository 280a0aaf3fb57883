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

/** Sends no pulse until its first move. */
export function createServo(output: Pwm, settings: ServoSettings): Servo {
  const pulseUs = settings.pulseUs ?? [1000, 2000];
  const rangeDeg = settings.rangeDeg ?? [0, 180];
  const firstUs = pulseUs[settings.reversed ? 1 : 0];
  const lastUs = pulseUs[settings.reversed ? 0 : 1];
  const usPerMdeg = (lastUs - firstUs) / (rangeDeg[1] - rangeDeg[0]) / 1000;
  const zeroUs = firstUs + (settings.trimUs ?? 0) - rangeDeg[0] * 1000 * usPerMdeg;
  let angleMdeg = Math.round(settings.homeDeg * 1000);
  let targetMdeg = 0;
  let travelMdeg = 0;
  let durationUs = 0;
  let leftUs = 0;
  let powered = false;

  function to(angleDeg: number, seconds?: number): Outcome {
    const refusal = angleRefusal(angleDeg, settings.limitsDeg);
    if (refusal) return refusal;
    const wantedMdeg = Math.round(angleDeg * 1000);
    const leastUs = (Math.abs(wantedMdeg - angleMdeg) * 1000) / settings.speedDegPerS;
    if (seconds !== undefined) {
      if (!isNumber(seconds) || seconds < 0 || seconds > 1800) return refuse('the time must be 0 to 1800 seconds');
      if (seconds * 1e6 + 1 < leastUs)
        return refuse(`too fast for the limit of ${settings.speedDegPerS} degrees/s`);
    }
    targetMdeg = wantedMdeg;
    travelMdeg = wantedMdeg - angleMdeg;
    leftUs = durationUs = Math.round(seconds ? seconds * 1e6 : leastUs) || 1;
    return done();
  }

  return {
    to,
    pulse: (widthUs) =>
      isNumber(widthUs)
        ? to(Math.round((widthUs - zeroUs) / usPerMdeg) / 1000)
        : refuse('the pulse must be a number'),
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
      output.pulse(Math.round(zeroUs + angleMdeg * usPerMdeg));
    },
  };
}
