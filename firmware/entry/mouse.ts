import { createLed } from '../../hal/drivers/led.ts';
import { createButton } from '../../hal/drivers/switches.ts';
import { createTm1637 } from '../../hal/drivers/tm1637.ts';
import {
  createOnOffSensor,
  createReflectiveSensor,
  createSharpSensor,
  type WallSensor,
} from '../../hal/drivers/wall-sensors.ts';
import { openAdc, openInput, openOutput } from '../../hal/espruino/pins.ts';
import { createWorker } from '../core/jobs.ts';
import type { Robot } from '../core/robot.ts';
import { createContest, type Contest } from '../mouse/contest.ts';
import { createDrive } from '../mouse/drive.ts';
import { obeyButton, showOnDisplay, showOnLed } from '../mouse/panel.ts';
import { createPilot } from '../mouse/pilot.ts';
import type { MountedSensor } from '../mouse/walls.ts';
import { exposeMouse } from '../repl/mouse.ts';
import { config, features } from './baked.ts';
import { boot } from './boot.ts';
import type { MouseConfig, SensorConfig } from './config.ts';
import { wireMotor } from './wire-motors.ts';

function mount(wiring: SensorConfig): MountedSensor {
  let sensor: WallSensor | undefined;
  if (features.reflective && wiring.type === 'reflective') {
    sensor = createReflectiveSensor(openOutput(wiring.emitter), openAdc(wiring.pin), wiring.countsAt100Mm);
  }
  if (features.sharp && wiring.type === 'sharp')
    sensor = createSharpSensor(openAdc(wiring.pin), wiring.voltsAt100Mm);
  if (features.onOff && wiring.type === 'on-off') {
    sensor = createOnOffSensor(
      openInput(wiring.pin, wiring.activeHigh ? 'down' : 'up'),
      wiring.rangeMm,
      wiring.activeHigh,
    );
  }
  return { sensor: sensor!, centredMm: wiring.centredMm };
}

function wirePanel(robot: Robot, contest: Contest, { button, led, display }: MouseConfig): void {
  if (features.button) {
    const input = openInput(button!.pin, button!.activeHigh ? 'down' : 'up');
    robot.updates.push(obeyButton(robot, contest, createButton(input, button!.activeHigh)));
  }
  if (features.led)
    robot.updates.push(showOnLed(robot, contest, createLed(openOutput(led!.pin), robot.clock, led!.activeHigh)));
  if (features.display) {
    const digits = createTm1637(openOutput(display!.clock), openOutput(display!.data), display!.brightness);
    robot.updates.push(showOnDisplay(robot, contest, digits, createWorker(robot.clock, robot.shutdown.fail)));
  }
}

boot((robot) => {
  const rig = config as MouseConfig;
  const drive = createDrive(wireMotor(robot, rig.left), wireMotor(robot, rig.right), rig);
  const sensors = {
    left: mount(rig.sensors.left),
    frontLeft: mount(rig.sensors.frontLeft),
    frontRight: mount(rig.sensors.frontRight),
    right: mount(rig.sensors.right),
  };
  const worker = createWorker(robot.clock, robot.shutdown.fail);
  const contest = createContest(rig, createPilot(rig, drive, sensors, worker), robot.clock);
  robot.add(contest);
  wirePanel(robot, contest, rig);
  exposeMouse(robot, contest, sensors);
});
