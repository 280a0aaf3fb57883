import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BOARD_NAMES } from '../../../board-profiles/boards/index.ts';
import { rigJsonSchema } from '../../../board-profiles/rig-schema.ts';
import { inPackage } from '../../../tools/paths.ts';
import { loadRig, rigFile, SHIPPED_RIGS } from '../../../tools/rig/load.ts';
import { editedRig, scratchFile } from '../../support/scratch.ts';

function faultOf(file, board) {
  try {
    loadRig(file, board);
  } catch (error) {
    return error.message.replaceAll(file, 'rig');
  }
}

test('the shipped rigs fit every board but those that lack the pins', () => {
  const misfits = SHIPPED_RIGS.flatMap((name) =>
    BOARD_NAMES.filter((board) => faultOf(name, board)).map((board) => `${name} ${board}`),
  );
  expect(misfits).toEqual([
    'mouse jolt',
    'mouse rp2040',
    'claw esp32',
    'gantry mdbt42q',
    'gantry jolt',
    'gantry esp32',
    'servos esp32',
  ]);
  expect(faultOf(rigFile('mouse'), 'rp2040')).toMatch(
    /pinsOn.rp2040: the rig is wired for pico; say here which pins of rp2040 replace B3, B10/,
  );
});

test.each([
  ['servos', 'servos.elbow.pin', 'B3', 'B3 is already used by servos.shoulder.pin'],
  ['servos', 'servos.elbow.pin', 'A4', 'A4 has no timer, so it cannot make servo pulses'],
  ['servos', 'servos.elbow.pin', 'B0', 'the Espruino Pico has no free pin B0'],
  [
    'servos',
    'servos.elbow.pin',
    'A1',
    'A1 and B3 (servos.shoulder.pin) share channel 2 of TIM2, so they would get the same pulses',
  ],
  ['mouse', 'sensors.left.pin', 'B8', 'B8 has no analog input'],
  ['mouse', 'sensors.left.emitter', 'B13', 'B13 is already used by wheels.left.enable'],
  ['mouse', 'display.data', 'B12', "B12 is the board's own LED"],
])('in %s, %s on %s is refused, and the pin suggested works', (name, field, pin, cause) => {
  const keys = field.split('.');
  const withPin = (value) =>
    editedRig(name, (rig) => (keys.slice(0, -1).reduce((part, key) => part[key], rig)[keys.at(-1)] = value));
  const file = withPin(pin);
  const [, line, message, better] = /^rig:(\d+): (.*); (\w+) would work$/.exec(faultOf(file));
  expect(message).toBe(`${field}: ${cause}`);
  expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toContain(`"${keys.at(-1)}": "${pin}"`);
  expect(faultOf(withPin(better))).toBeUndefined();
});

test.each([
  ['mouse', (rig) => delete rig.sensors.left, 'sensors: one must look to the left'],
  ['mouse', (rig) => delete rig.sensors.left.pin, 'sensors.left.pin: missing'],
  ['mouse', (rig) => (rig.wheels.left.microsteps = 32), 'the A4988 offers 1, 2, 4, 8, 16'],
  ['mouse', (rig) => (rig.wheels.left.microsteps = 8), 'as many steps a turn as the left wheel'],
  ['mouse', (rig) => (rig.body.aheadMm = 80), 'body: it sweeps 89 mm'],
  ['mouse', (rig) => (rig.sensors.left.angleDeg = -70), 'sensors: one must look to the left'],
  ['mouse', (rig) => (rig.sensors.left.aheadMm = -50), 'the beam meets the wall 27 mm behind'],
  ['mouse', (rig) => (rig.motion.topMmPerS = 4000), 'motion.topMmPerS: needs 84883 steps/s'],
  ['servos', (rig) => (rig.servos.elbow.sped = 1), 'servos.elbow.sped: no such field'],
  ['servos', (rig) => (rig.servos.elbow.trimus = 1), 'servos.elbow.trimus: no such field; did you mean trimUs?'],
  [
    'servos',
    (rig) => [...Array(62).keys()].forEach((i) => (rig.servos[`s${i}`] = rig.servos.elbow)),
    'servos: a rig has at most 64 servos and steppers',
  ],
  ['servos', (rig) => (rig.servos.elbow.homeDeg = 200), 'homeDeg: must lie within limitsDeg, 0 to 180'],
  ['servos', (rig) => (rig.servos.elbow.limitsDeg = [90, 10]), 'limitsDeg: must be [low, high]'],
  ['servos', (rig) => (rig.servos['a");stop("'] = rig.servos.elbow), 'must be a letter and up to 23'],
  ['servos', (rig) => (rig.servos = {}), 'no servos and no steppers'],
  ['servos', (rig) => (rig.version = 2), 'version: Invalid input: expected 1'],
  ['arm', (rig) => (rig.servos.elbow.channel = 1), '1 is already used by servos.shoulder; 2 would work'],
  ['arm', (rig) => (rig.chain.joints[2].name = 'knee'), 'chain.joints.2.name: no servo or stepper is named knee'],
  ['arm', (rig) => (rig.chain.joints[2].name = 'base'), 'chain.joints.2.name: another joint has this name'],
  ['arm', (rig) => (rig.chain.joints[2].axis = [0, 0, 0]), 'chain.joints.2.axis: must not be all zero'],
  ['arm', (rig) => (rig.gripper.servo = 'roll'), 'gripper.servo: it is a joint of the chain'],
  ['arm', (rig) => (rig.gripper.closedDeg = 0), "gripper.closedDeg: must lie within the gripper's limits"],
  ['arm', (rig) => (rig.chain.levelHandMm = [9, 0, 0]), 'a parallel linkage needs a base, a shoulder and an elbow'],
  [
    'arm',
    (rig) => (rig.servos.shoulder.homeDeg = 15),
    'with every joint at its homeDeg, the arm touches the table',
  ],
  ['claw', (rig) => (rig.gripSwitch = { pin: 'B3' }), 'gripSwitch.pin: B3 is already used'],
  ['arm', (rig) => delete rig.pca9685, 'servos.base.channel: the rig has no pca9685'],
  ['claw', (rig) => (rig.arm.closedDeg = 0), "arm.closedDeg: must lie within the gripper's limits"],
  ['claw', (rig) => (rig.prizes[1].name = 'fox'), 'prizes.1.name: another prize has this name'],
])('%s with %s is refused', (name, edit, message) => {
  expect(faultOf(editedRig(name, edit))).toContain(message);
});

test('a fourth servo on an ESP32 has no timer left', () => {
  const file = editedRig('servos', (rig) => {
    rig.servos.wrist = { ...rig.servos.elbow, pin: 'B8' };
    rig.pinsOn.esp32 = { B3: 'D18', B4: 'D19', B5: 'D23', B8: 'D4' };
  });
  expect(faultOf(file, 'esp32')).toContain('servos.wrist.pin: the rig needs 4 timers and the ESP32 has 3');
});

test('a mouse on an ESP32 ticks more slowly, unless its rig gives a rate', () => {
  const given = editedRig('mouse', (rig) => (rig.tickHz = 50));
  const rates = [loadRig('mouse'), loadRig('mouse', 'esp32'), loadRig(given, 'esp32')].map((rig) => rig.tickHz);
  expect(rates).toEqual([50, 40, 50]);
});

const TEXT = readFileSync(rigFile('servos'), 'utf8');

test.each([
  ['a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['lower-case pins and a trailing comma', TEXT.replaceAll('"B3"', '"b3"').replace(/}\s*$/, ',}')],
])('a rig saved with %s reads the same', (_how, contents) => {
  expect(loadRig(scratchFile('RIG.JSON', contents), 'rp2040')).toEqual(loadRig('servos', 'rp2040'));
});

test.each(
  [
    ['', 'rig: the file is empty'],
    ['{\n"version": 1\n"kind": 2}', 'rig:3: not valid JSON: comma expected'],
    ['{"version": 1,\n"version": 1}', 'rig:2: "version" is given twice'],
    ['['.repeat(100000), 'rig:1: nested more than 100 deep'],
    [`[${'0,'.repeat(50_000)}]`, 'rig:1: it holds more than 50000 values'],
    ['{\n"version": 1,\n', 'rig:2: not valid JSON: it is cut short'],
    ['{\n“version”: 1}', 'rig:2: not valid JSON: it needs straight double quotes'],
    ['{"servos": {\n"__proto__": {}}}', 'rig:2: "__proto__" cannot be a name'],
  ].map(([text, message]) => [message, text]),
)('a broken file gives %s', (message, text) => {
  expect(faultOf(scratchFile('rig.json', text))).toBe(message);
});

test('the published JSON Schema is current; `npm run schema` rewrites it', () => {
  expect(JSON.parse(readFileSync(inPackage('board-profiles/rig.schema.json'), 'utf8'))).toEqual(rigJsonSchema());
});
