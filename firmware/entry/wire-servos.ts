import { createPca9685, type Pca9685 } from '../../hal/drivers/pca9685.ts';
import { createServo } from '../../hal/drivers/servo.ts';
import { openI2c } from '../../hal/espruino/i2c.ts';
import { openPwm } from '../../hal/espruino/pins.ts';
import { createServoBank, type NamedServo } from '../arm/servo-bank.ts';
import { ALARM_I2C } from '../core/alarms.ts';
import type { Robot } from '../core/robot.ts';
import { features } from './baked.ts';
import type { ServosConfig } from './config.ts';

const SERVO_HZ = 50;
const CHECK_EVERY_TICKS = 10;

function wirePca9685(robot: Robot, wiring: NonNullable<ServosConfig['pca9685']>): Pca9685 {
  const chip = createPca9685(openI2c(wiring.scl, wiring.sda), robot.clock, wiring);
  let faulty = false;
  robot.watch(CHECK_EVERY_TICKS, () => {
    // A chip that lost power is set up again only on the `resume()` that follows its alarm.
    if (faulty && !chip.isReady()) chip.reset();
    faulty = !chip.isReady();
    if (faulty)
      robot.shutdown.trip(ALARM_I2C, `the PCA9685 at 0x${wiring.address.toString(16)} is silent or lost power`);
  });
  return chip;
}

export function wireServos(robot: Robot, rig: ServosConfig): NamedServo[] {
  const chip = features.pca9685 ? wirePca9685(robot, rig.pca9685!) : undefined;
  const members = rig.servos.map((wiring) => {
    const output =
      features.pinServos && wiring.pin ? openPwm(wiring.pin, SERVO_HZ) : chip!.channel(wiring.channel!);
    return {
      name: wiring.name,
      servo: createServo(output, wiring),
      limitsDeg: wiring.limitsDeg,
      releaseOnStop: wiring.releaseOnStop,
    };
  });
  robot.add(createServoBank(members));
  return members;
}
