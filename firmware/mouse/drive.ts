import type { StepperRamp } from '../../hal/drivers/stepper-ramp.ts';

export interface DriveSettings {
  stepsPerMm: number;
  trackMm: number;
}

/** Straights and pivots on two wheels. */
export interface Drive {
  /** Adds to the straight in progress. */
  forward(distanceMm: number, speedMmPerS: number): void;
  /** Clockwise, from a standstill. */
  pivot(quarterTurns: number, wheelMmPerS: number): void;
  mmLeft(): number;
  isMoving(): boolean;
  halt(): void;
  update(): void;
}

export function createDrive(left: StepperRamp, right: StepperRamp, settings: DriveSettings): Drive {
  const stepsPerMm = settings.stepsPerMm;
  // Targets keep their part of a step, so that rounding does not add up over a contest.
  let leftTarget = 0;
  let rightTarget = 0;

  function roll(leftMm: number, rightMm: number, speedMmPerS: number): void {
    const rate = Math.round(speedMmPerS * stepsPerMm);
    leftTarget += leftMm * stepsPerMm;
    rightTarget += rightMm * stepsPerMm;
    left.moveTo(Math.round(leftTarget), rate);
    right.moveTo(Math.round(rightTarget), rate);
  }

  return {
    forward: (distanceMm, speedMmPerS) => roll(distanceMm, distanceMm, speedMmPerS),
    pivot(quarterTurns, wheelMmPerS) {
      const arcMm = (quarterTurns * settings.trackMm * Math.PI) / 4;
      roll(arcMm, -arcMm, wheelMmPerS);
    },
    mmLeft: () => (left.stepsLeft() / stepsPerMm) | 0,
    isMoving: () => left.isMoving() || right.isMoving(),
    halt() {
      left.halt();
      right.halt();
      leftTarget = left.position();
      rightTarget = right.position();
    },
    update() {
      left.update();
      right.update();
    },
  };
}
