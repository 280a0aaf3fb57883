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
import { crc32, openStore } from '../../hal/espruino/system.ts';
import { createWorker } from '../core/jobs.ts';
import { openRecord } from '../core/record.ts';
import type { Robot } from '../core/robot.ts';
import { CALIBRATION_VERSION, createCalibration } from '../mouse/calibration.ts';
import { createChassis } from '../mouse/chassis.ts';
import { createMemory, MAP_VERSION } from '../mouse/memory.ts';
import { createSelector, type Selector } from '../mouse/modes.ts';
import { createMouse } from '../mouse/mouse.ts';
import { showOnDisplay, showOnLed } from '../mouse/panel.ts';
import { createPilot } from '../mouse/pilot.ts';
import { createRecorder } from '../mouse/recorder.ts';
import { createSwerver } from '../mouse/swerve.ts';
import { mountEye, type Eye } from '../mouse/walls.ts';
import { calibrateSensors, exposeMouse, forgetMap, type MouseParts } from '../repl/mouse.ts';
import { config, features } from './baked.ts';
import { boot, openRobot } from './boot.ts';
import type { MouseConfig, SensorConfig } from './config.ts';
import { wireMotor } from './wire-motors.ts';

function mount(wiring: SensorConfig): Eye {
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
  return mountEye(sensor!, wiring.mounting);
}

function wirePanel(robot: Robot, parts: MouseParts, { button, led, display }: MouseConfig): void {
  const { mouse, eyes, memory } = parts;
  let selector: Selector | undefined;
  if (features.button) {
    const input = openInput(button!.pin, button!.activeHigh ? 'down' : 'up');
    selector = createSelector(robot, mouse, eyes, createButton(input, button!.activeHigh), [
      { name: 'run', start: mouse.run },
      { name: 'FASt', start: mouse.sprint },
      { name: 'CAL', start: () => calibrateSensors(robot, parts) },
      { name: 'CLr', start: () => forgetMap(parts) },
    ]);
    robot.updates.push(selector.update);
  }
  if (features.led) {
    const light = createLed(openOutput(led!.pin), robot.clock, led!.activeHigh);
    robot.updates.push(showOnLed(robot, mouse, selector, light));
  }
  if (features.display) {
    const digits = createTm1637(openOutput(display!.clock), openOutput(display!.data), display!.brightness);
    const worker = createWorker(robot.clock, robot.shutdown.fail);
    robot.updates.push(showOnDisplay(robot, mouse, memory, selector, digits, worker));
  }
}

const robot = openRobot();
const rig = config as MouseConfig;
const eyes = rig.sensors.map(mount);
const chassis = createChassis(wireMotor(robot, rig.left), wireMotor(robot, rig.right), eyes, rig);
const worker = createWorker(robot.clock, robot.shutdown.fail);
const swerver = features.onOff && rig.swerve ? createSwerver(chassis, rig.swerve) : undefined;
const pilot = createPilot(chassis, worker, rig, swerver);

const store = openStore();
const storedMap = openRecord(store, crc32, 'map', MAP_VERSION);
const storedCalibration = openRecord(store, crc32, 'calibration', CALIBRATION_VERSION);
const memory = createMemory(rig, storedMap, robot.clock.now);
const calibration = createCalibration(chassis, pilot, storedCalibration, rig);
robot.records.push(storedMap, storedCalibration);

const mouse = createMouse(robot, chassis, pilot, memory, calibration, rig.corrections);
const recorder = createRecorder(chassis, memory);
const parts = { mouse, eyes, memory, calibration, recorder, worker };
robot.add(mouse);
robot.updates.push(recorder.update);
wirePanel(robot, parts, rig);
exposeMouse(robot, parts);
boot(robot);
