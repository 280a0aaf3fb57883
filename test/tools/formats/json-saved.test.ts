import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sceneSchema } from '../../../board-profiles/scene-schema.ts';
import { parseJsonFile } from '../../../tools/formats/json-file.ts';
import { decodeText, readTextFile } from '../../../tools/formats/text-file.ts';
import { loadRig, parseRig, rigFile, SHIPPED_RIGS } from '../../../tools/rig/load.ts';
import { anySaving, saved } from '../../support/saved.ts';
import { scratchFile } from '../../support/scratch.ts';

const RUNS = { seed: 7, numRuns: 30 };

const anyHabit = fc.constantFrom(
  (text) => text,
  (text) => text.replace(/(?<=[\w"\]}])(?=\n\s*[\]}])/g, ','),
  (text) => `/* Zoë's\n   own */\n${text.replace(/,$/gm, ', // "so"')}`,
  (text) => `\`\`\`json\n${text}\n\`\`\``,
);

test('a rig reads back as it was written, with its pins in either case, however it is saved', () => {
  const check = (name, isLower, habit, saving) => {
    const rig = loadRig(name);
    const text = JSON.stringify(rig, null, 2).replace(/"[A-Z]\d\d?"/g, (pin) =>
      isLower ? pin.toLowerCase() : pin,
    );
    expect(parseRig(decodeText(saved(habit(text), saving)), 'rig')).toEqual(rig);
  };
  fc.assert(fc.property(fc.constantFrom(...SHIPPED_RIGS), fc.boolean(), anyHabit, anySaving, check), RUNS);
});

const anyMm = fc.integer({ min: -5000, max: 5000 }).map((tenths) => tenths / 10);
const anyName = fc.oneof(
  fc.string({ minLength: 1 }),
  fc.constantFrom('__proto__', 'bär\xa0 "x"', '// */', '</script>', '\x1b[2J\n'),
);
const anyPrize = fc.record({ name: anyName, at: fc.tuple(anyMm, anyMm), radius: fc.integer({ min: 1, max: 50 }) });
const sceneWith = (prizes) => ({
  version: 1,
  box: { left: 0, right: 100, top: 50, bottom: 150 },
  arm: {
    base: [50, 0],
    links: [80, 60],
    clawRadius: 8,
    limits: [
      [0, 180],
      [-90, 90],
    ],
    home: [9, 9],
    speed: 90,
  },
  drop: [0, 0],
  prizes,
});

test('a scene reads back as it was written, whatever its prizes are called, however it is saved', () => {
  const check = (prizes, habit, saving) => {
    const text = decodeText(saved(habit(JSON.stringify(sceneWith(prizes), null, 2)), saving));
    expect(parseJsonFile(text, 'scene', sceneSchema).value).toEqual(sceneWith(prizes));
  };
  fc.assert(
    fc.property(fc.uniqueArray(anyPrize, { selector: ({ name }) => name }), anyHabit, anySaving, check),
    RUNS,
  );
});

test('a scene with too many prizes is refused', () => {
  const prizes = Array.from({ length: 201 }, (_, i) => ({ name: `${i}`, at: [0, 0], radius: 1 }));
  expect(() => parseJsonFile(JSON.stringify(sceneWith(prizes)), 's', sceneSchema)).toThrow(/^s:1: prizes: .*200/);
});

test("a rig that is cut short at any line's end says so", () => {
  const lines = readFileSync(rigFile('arm'), 'utf8').trimEnd().split('\n');
  for (let count = 1; count < lines.length; count++)
    expect(() => parseRig(lines.slice(0, count).join('\n'), 'rig')).toThrow(
      `rig:${count}: not valid JSON: it is cut short`,
    );
});

test("a prize's name that is not UTF-8 is refused by its line, while a comment may be in any encoding", () => {
  const text = (name) => `// Zoë's\n${JSON.stringify(sceneWith([{ name, at: [0, 0], radius: 1 }]))}`;
  const read = (bytes) =>
    parseJsonFile(readTextFile(scratchFile('s', bytes)), 's', sceneSchema).value.prizes[0].name;
  expect(read(Buffer.from(text('bear'), 'latin1'))).toBe('bear');
  expect(() => read(Buffer.from(text('bär'), 'latin1'))).toThrow('s:2: this text is not UTF-8');
  expect(() => read(Buffer.from(text('bear'), 'utf16le'))).toThrow('s:1: this text is not UTF-8');
});
