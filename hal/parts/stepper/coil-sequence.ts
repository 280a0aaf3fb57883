import type { i32 } from '../../../firmware/math/integers.ts';

const HALF_STEPS = [3, 2, 6, 4, 12, 8, 9, 1];

/** The coils of a 28BYJ-48 that are on at this half step, bit 0 being IN1. */
export function coilsAt(halfStep: i32): i32 {
  return HALF_STEPS[halfStep & 7];
}

export function halfStepsAStep(motor: { reversed?: boolean; microsteps?: number }): number {
  return (motor.reversed ? -2 : 2) / (motor.microsteps ?? 2);
}
