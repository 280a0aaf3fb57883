import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { inPackage } from '../../../tools/paths.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { onChip } from '../../../tools/rig/on-chip.ts';
import { pinUses } from '../../../tools/rig/pin-uses.ts';

const EXAMPLES = readdirSync(inPackage('examples')).filter((name) => name.endsWith('.jsonc'));

test.each(EXAMPLES)('each pin of %s gets a GPIO of its own', (name) => {
  const original = loadRig(inPackage('examples', name));
  const { rig, renamed } = onChip(original);
  expect(pinUses(rig).map(({ pin }) => pin)).toEqual(pinUses(original).map(({ pin }) => renamed[pin]));
  expect(new Set(Object.values(renamed)).size).toBe(new Set(pinUses(original).map(({ pin }) => pin)).size);
});

test('a rig keeps the pins that it names for an RP2040', () => {
  expect(onChip(loadRig('claw'))).toMatchObject({ renamed: { B3: 'D2', B4: 'D3', B5: 'D4' }, notes: [] });
});

test("the reference mouse takes the chip's fourth analog input and loses its battery watch, and is told so", () => {
  expect(onChip(loadRig('mouse')).notes).toEqual([
    expect.stringContaining('battery'),
    expect.stringMatching(/^sensors.right.pin is on D29/),
  ]);
});

test('a fifth analog sensor is refused', () => {
  const rig = loadRig('mouse');
  rig.sensors.extra = { ...rig.sensors.left, pin: 'A0' };
  expect(() => onChip(rig)).toThrow(/has 4 analog inputs, for .*sensors.extra.pin/);
});
