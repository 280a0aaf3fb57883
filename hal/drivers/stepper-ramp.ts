import type { Stepper } from './stepper.ts';

export interface RampSettings {
  accelerationStepsPerS2: number;
  /** How often `update` is called. */
  tickHz: number;
}

export interface StepperRamp {
  /** May be called on the move: the motor speeds up, brakes or turns back as the new target needs. */
  moveTo(targetSteps: number, topStepsPerS: number): void;
  position(): number;
  stepsLeft(): number;
  isMoving(): boolean;
  /** Stops at once, with no ramp, and holds. */
  halt(): void;
  update(): void;
}

/**
 * Steers by the steps really sent, so neither a late tick nor a period cut short adds up to an error.
 * The rate changes by one tick's worth at most, however late the tick.
 */
export function createStepperRamp(motor: Stepper, settings: RampSettings): StepperRamp {
  const tickHz = settings.tickHz;
  const change = Math.ceil(settings.accelerationStepsPerS2 / tickHz);
  // Braking is planned at 90%, which leaves room to make up for rounding.
  const braking = (settings.accelerationStepsPerS2 * 9) / 10;
  // A timer that is restarted on every tick never ends a period much longer than the tick.
  const crawl = (tickHz * 3) >> 2;
  let target = motor.position();
  let top = 0;
  let rate = 0;
  let moving = false;

  function stepsLeft(): number {
    return target - motor.position();
  }

  function wantedRate(distance: number): number {
    const stoppable = Math.round(Math.sqrt((change * change) / 4 + 2 * braking * distance)) - (change >> 1);
    const withoutOvershoot = (distance - 1) * tickHz + crawl;
    return Math.min(top, withoutOvershoot, Math.max(crawl, stoppable));
  }

  function update(): void {
    if (!moving) return;
    const left = stepsLeft();
    const wanted = left && Math.sign(left) * wantedRate(Math.abs(left));
    const allowed = Math.abs(rate) > crawl ? change : Math.max(change, crawl);
    rate = Math.max(rate - allowed, Math.min(rate + allowed, wanted));
    motor.run(rate);
    // One more pulse may have left between the count and the stop.
    moving = rate !== 0 || stepsLeft() !== 0;
  }

  return {
    moveTo(targetSteps, topStepsPerS) {
      target = targetSteps;
      top = topStepsPerS;
      moving = true;
    },
    position: motor.position,
    stepsLeft,
    isMoving: () => moving,
    halt() {
      motor.run(0);
      rate = 0;
      target = motor.position();
      moving = false;
    },
    update,
  };
}
