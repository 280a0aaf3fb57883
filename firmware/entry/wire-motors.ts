import { createFourWireStepper } from '../../hal/drivers/four-wire.ts';
import { createStepDirStepper } from '../../hal/drivers/step-dir.ts';
import { createStepperRamp } from '../../hal/drivers/stepper-ramp.ts';
import type { Stepper } from '../../hal/drivers/stepper.ts';
import { openOutput } from '../../hal/espruino/pins.ts';
import { esp32Timer, nrf52Timer, openPulseTrain, rp2040Timer } from '../../hal/espruino/pulse-train.ts';
import { openStm32PulseTrain } from '../../hal/espruino/stm32-pulse-train.ts';
import type { Clock } from '../../hal/ports/clock.ts';
import type { PulseTrain } from '../../hal/ports/pins.ts';
import { ALARM_LIMIT_SWITCH } from '../core/alarms.ts';
import type { Robot } from '../core/robot.ts';
import { createStepperJoint } from '../arm/stepper-joint.ts';
import { exposeSteppers } from '../repl/steppers.ts';
import { config, features } from './baked.ts';
import { watchSwitch } from './boot.ts';
import type { MotorConfig, StepperConfig } from './config.ts';

/** After a stop the motors brake for this long before they are released. */
const BRAKE_MS = 250;

function openStepPin(pin: string, idleHz: number): PulseTrain {
  if (features.family === 'stm32') return openStm32PulseTrain(pin, features.clockHz);
  const timer =
    features.family === 'nrf52' ? nrf52Timer() : features.family === 'esp32' ? esp32Timer() : rp2040Timer();
  return openPulseTrain(pin, timer, idleHz);
}

function openStepper(clock: Clock, wiring: MotorConfig): Stepper {
  if (features.fourWire && (!features.stepDir || wiring.coils)) {
    return createFourWireStepper({ coils: wiring.coils!.map((pin) => openOutput(pin)), clock }, wiring);
  }
  const step = openStepPin(wiring.step!, wiring.idleHz);
  const enable = wiring.enable ? openOutput(wiring.enable) : undefined;
  return createStepDirStepper({ step, direction: openOutput(wiring.direction!), enable, clock }, wiring);
}

export function wireMotor(robot: Robot, wiring: MotorConfig): Stepper {
  const motor = openStepper(robot.clock, wiring);
  robot.shutdown.register(() => robot.clock.after(BRAKE_MS, () => robot.shutdown.alarm() && motor.release()));
  return motor;
}

export function wireSteppers(robot: Robot, steppers: StepperConfig[]): void {
  const joints = steppers.map((stepper) => {
    const ramp = { accelerationStepsPerS2: stepper.accelerationStepsPerS2, tickHz: config.tickHz };
    const joint = createStepperJoint(createStepperRamp(wireMotor(robot, stepper.motor), ramp), stepper);
    robot.add(joint);
    if (stepper.limitSwitch)
      watchSwitch(robot, stepper.limitSwitch, ALARM_LIMIT_SWITCH, `the switch of ${stepper.name}`);
    return joint;
  });
  exposeSteppers(robot, steppers, joints);
}
