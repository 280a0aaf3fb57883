// How each kind of part is labelled and powered. docs/hardware.md has the sources.
import type { MotorSpec, SensorSpec } from '../../board-profiles/parts-schema.ts';
import { steppersOf } from '../../board-profiles/motors.ts';
import type { Rig } from '../../board-profiles/rig-schema.ts';

export type Net = 'GND' | '3.3 V' | '5 V' | 'motor +' | 'battery +';

export interface Look {
  kind: string;
  /** The terminal that the rig's field `pin` leads to. */
  pin?: string;
  power?: Record<string, Net>;
  /** What this part drives in turn. */
  loads?: Part[];
  note?: string | string[];
}

export interface Part extends Look {
  name: string;
  /** From a terminal of the part that drives it, to one of its own. */
  wires: { from: string; to: string }[];
}

const LOGIC = { VCC: '3.3 V', GND: 'GND' } as const;
const SERVO: Look = { kind: 'servo', pin: 'signal', power: { '+': '5 V', '−': 'GND' } };
const SENSORS: Record<SensorSpec['type'], Look> = {
  reflective: {
    kind: 'IR LED and phototransistor',
    pin: 'reading',
    power: LOGIC,
    note: "An emitter's pin switches a transistor, which lights the IR LED. More light must raise the reading.",
  },
  sharp: { kind: 'Sharp distance sensor', pin: 'Vo', power: { VCC: '5 V', GND: 'GND' } },
  'on-off': { kind: 'on/off obstacle module', pin: 'OUT', power: LOGIC },
};

function motorLook(motor: MotorSpec, supply: Net): Look {
  if (motor.driver === '28BYJ-48')
    return { kind: 'ULN2003 board, with a 28BYJ-48', power: { '+': '5 V', '−': 'GND' } };
  const { driver, microsteps, enable } = motor;
  const own: Record<typeof driver, Record<string, Net>> = {
    A4988: { VMOT: supply, VDD: '3.3 V', 'RESET, SLEEP': '3.3 V' },
    DRV8825: { VMOT: supply, 'RESET, SLEEP': '3.3 V' },
    TMC2208: { VM: supply, VIO: '3.3 V' },
    TMC2209: { VM: supply, VIO: '3.3 V' },
  };
  const coils = driver === 'A4988' ? ['1A', '1B', '2A', '2B'] : ['A1', 'A2', 'B1', 'B2'];
  const wires = coils.map((from, i) => ({ from, to: i < 2 ? 'first coil' : 'second coil' }));
  return {
    kind: `${driver}, set to ${microsteps > 1 ? `1/${microsteps}` : 'full'} steps`,
    power: {
      ...own[driver],
      GND: 'GND',
      'STEP, through 10 kΩ': 'GND',
      ...(enable && { 'EN, through 10 kΩ': '3.3 V' }),
    },
    loads: [{ name: 'motor', kind: 'bipolar stepper', wires }],
    note: [
      "Set each driver's mode pins and current limit, and put 100 µF across its motor supply.",
      "The 10 kΩ resistors keep a motor still while the board's pins float, as at boot and in an upload.",
    ],
  };
}

const switchLook = (kind: string, other: Net = 'GND'): Look => ({ kind, pin: 'contact', power: { common: other } });
const limitLook = (spec?: { normallyOpen: boolean }): Look =>
  switchLook(`switch, normally ${spec?.normallyOpen ? 'open' : 'closed'}`);

function* mouseLooks(rig: Rig & { kind: 'mouse' }): Generator<[string, Look]> {
  for (const side of ['left', 'right'] as const) yield [`wheels.${side}`, motorLook(rig.wheels[side], 'battery +')];
  for (const [name, { type }] of Object.entries(rig.sensors)) yield [`sensors.${name}`, SENSORS[type]];
  const kind = 'LED, with a resistor in series';
  yield [
    'led',
    rig.led?.activeHigh
      ? { kind, pin: 'anode', power: { cathode: 'GND' } }
      : { kind, pin: 'cathode', power: { anode: '3.3 V' } },
  ];
  yield ['display', { kind: 'TM1637', power: LOGIC }];
}

function* jointLooks(rig: Exclude<Rig, { kind: 'mouse' }>): Generator<[string, Look]> {
  const servos = Object.entries(rig.servos);
  for (const [name] of servos) yield [`servos.${name}`, SERVO];
  const loads = servos
    .flatMap(([name, { channel }]) => (channel === undefined ? [] : { name: `servos.${name}`, channel }))
    .sort((a, b) => a.channel - b.channel)
    .map(({ name, channel }) => ({ ...SERVO, name, wires: [{ from: `channel ${channel}`, to: 'signal' }] }));
  const kind = `PCA9685 board, at 0x${rig.pca9685?.address.toString(16)}`;
  const note = "A channel's three pins carry a servo's signal, V+ and GND.";
  yield ['pca9685', { kind, loads, power: { 'V+': '5 V', ...LOGIC }, note }];
  for (const [name, { motor, limitSwitch }] of Object.entries(steppersOf(rig))) {
    yield [`steppers.${name}.motor`, motorLook(motor, 'motor +')];
    yield [`steppers.${name}.limitSwitch`, limitLook(limitSwitch)];
  }
  if (rig.kind !== 'claw') return;
  yield ['gripSwitch', switchLook('switch, closed by a prize')];
  yield [
    'controls',
    rig.controls?.type === 'joystick'
      ? { kind: 'joystick, and a button to GND', power: LOGIC }
      : { kind: 'push buttons', power: { common: 'GND' } },
  ];
}

/** By the part's field in the rig. */
export function looksOf(rig: Rig): Map<string, Look> {
  const divider = `divides the volts by ${rig.battery?.divider}`;
  return new Map([
    ...(rig.kind === 'mouse' ? mouseLooks(rig) : jointLooks(rig)),
    ['button', switchLook('push button', rig.button?.activeHigh ? '3.3 V' : 'GND')],
    ['stopSwitch', limitLook(rig.stopSwitch)],
    ['battery', { kind: divider, pin: 'middle', power: { top: 'battery +', bottom: 'GND' } }],
  ]);
}
