import { runsThumb, type BoardProfile } from '../../board-profiles/boards/profile.ts';
import type { MotorSpec } from '../../board-profiles/parts-schema.ts';
import { steppersOf } from '../../board-profiles/motors.ts';
import type { Rig } from '../../board-profiles/rig-schema.ts';
import type { FieldPath } from '../formats/json-file.ts';

export type Need = 'output' | 'input' | 'analog' | 'servo' | 'step' | 'i2c' | 'button' | 'led';

export interface PinUse {
  path: FieldPath;
  pin: string;
  need: Need;
  /** Uses with the same name here may be on one pin. */
  shares?: string;
}

export const fieldOf = (use: PinUse): string => use.path.join('.');
/** Compiled code makes step pulses on any pin. Where there is none, a PWM timer does. */
export const isTimed = (board: BoardProfile, { need }: PinUse): boolean =>
  need === 'servo' || (need === 'step' && !runsThumb(board.family));

/** Every pin that a rig names, in the order of the wiring table. */
export function pinUses(rig: Rig): PinUse[] {
  const uses: PinUse[] = [];

  function add(path: FieldPath, pin: string | undefined, need: Need, shares?: string): void {
    if (pin !== undefined) uses.push({ path, pin, need, shares });
  }

  function addMotor(path: FieldPath, motor: MotorSpec, enableShares?: string): void {
    if (motor.driver === '28BYJ-48')
      return motor.coils.forEach((pin, i) => add([...path, 'coils', i], pin, 'output'));
    add([...path, 'step'], motor.step, 'step');
    add([...path, 'direction'], motor.direction, 'output');
    add([...path, 'enable'], motor.enable, 'output', enableShares);
  }

  if (rig.kind === 'mouse') {
    for (const side of ['left', 'right'] as const) addMotor(['wheels', side], rig.wheels[side], 'wheel enable');
    for (const [name, sensor] of Object.entries(rig.sensors)) {
      add(['sensors', name, 'pin'], sensor.pin, sensor.type === 'on-off' ? 'input' : 'analog');
      if (sensor.type === 'reflective') add(['sensors', name, 'emitter'], sensor.emitter, 'output', 'emitter');
    }
    add(['button', 'pin'], rig.button?.pin, 'button');
    add(['led', 'pin'], rig.led?.pin, 'led');
    for (const wire of ['clock', 'data'] as const) add(['display', wire], rig.display?.[wire], 'output');
  } else {
    for (const [name, servo] of Object.entries(rig.servos)) add(['servos', name, 'pin'], servo.pin, 'servo');
    for (const wire of ['scl', 'sda'] as const) add(['pca9685', wire], rig.pca9685?.[wire], 'i2c');
  }
  for (const [name, stepper] of Object.entries(steppersOf(rig))) {
    addMotor(['steppers', name, 'motor'], stepper.motor);
    add(['steppers', name, 'limitSwitch', 'pin'], stepper.limitSwitch?.pin, 'input');
  }
  if (rig.kind === 'claw') {
    add(['gripSwitch', 'pin'], rig.gripSwitch?.pin, 'input');
    const { controls } = rig;
    if (controls?.type === 'joystick')
      for (const axis of ['x', 'y'] as const) add(['controls', axis], controls[axis], 'analog');
    if (controls?.type === 'buttons')
      for (const way of ['left', 'right', 'up', 'down'] as const) add(['controls', way], controls[way], 'input');
    add(['controls', 'grab'], controls?.grab, 'input');
  }
  if (rig.kind !== 'mouse') add(['button', 'pin'], rig.button?.pin, 'button');
  add(['stopSwitch', 'pin'], rig.stopSwitch?.pin, 'button');
  add(['battery', 'pin'], rig.battery?.pin, 'analog');
  return uses;
}
