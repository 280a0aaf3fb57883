// The public face of the HAL, `clawmouse/hal`.
export type { Cancel, Clock } from './ports/clock.ts';
export type { I2c } from './ports/i2c.ts';
export type { Outcome } from './ports/outcome.ts';
export type { Adc, DigitalIn, DigitalOut, Pull, PulseTrain, Pwm } from './ports/pins.ts';
export type { Store, Watchdog } from './ports/system.ts';

export { createBattery, type Battery } from './drivers/battery.ts';
export { createFourWireStepper } from './drivers/four-wire.ts';
export { createLed, type Led } from './drivers/led.ts';
export { createPca9685, type Pca9685 } from './drivers/pca9685.ts';
export { createServo, type Servo, type ServoSettings } from './drivers/servo.ts';
export { createStepDirStepper } from './drivers/step-dir.ts';
export { createStepperRamp, type StepperRamp } from './drivers/stepper-ramp.ts';
export type { Stepper } from './drivers/stepper.ts';
export { createButton, createLimitSwitch, type Button, type LimitSwitch } from './drivers/switches.ts';
export { createTm1637, type Display } from './drivers/tm1637.ts';
export {
  createOnOffSensor,
  createReflectiveSensor,
  createSharpSensor,
  type WallSensor,
} from './drivers/wall-sensors.ts';
