import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseTargets } from '../../../tools/formats/targets.ts';
import { decodeText } from '../../../tools/formats/text-file.ts';
import { anySaving, saved } from '../../support/saved.ts';

const RUNS = { seed: 7, numRuns: 150 };
const read = (contents) =>
  parseTargets(decodeText(Buffer.from(contents)), 't').map(({ target, error }) => target ?? error);

const anyMm = fc.oneof(
  fc.integer({ min: -900, max: 900 }),
  fc.integer({ min: -90_000, max: 90_000 }).map((n) => n / 100),
);
const anyPosition = fc.tuple(anyMm, anyMm, anyMm);
const anyTurn = fc.constantFrom([0, 0, 0, 1], [0.5, -0.5, 0.5, 0.5]);
const anyTargets = fc.array(
  fc.record({ position: anyPosition, quaternion: anyTurn }, { requiredKeys: ['position'], noNullPrototype: true }),
  { minLength: 1, maxLength: 4 },
);
const rowOf = ({ position, quaternion = [] }) => [...position, ...quaternion];
const lines = (targets, format) => targets.map(format).join('\n');

const JSON_FORMS = [
  (targets) => lines(targets, (each) => JSON.stringify(each)),
  (targets) => lines(targets, (each) => `${JSON.stringify(each)}, // café`),
  (targets) => `# picks\n/* two\nlines */\n${lines(targets, (each) => JSON.stringify(each, null, 2))}`,
  (targets) => lines(targets, (each) => JSON.stringify(rowOf(each))),
  (targets) => JSON.stringify(targets),
  (targets) => JSON.stringify(targets.map(rowOf), null, 1),
  (targets) => JSON.stringify(targets, null, '\t').replace(/(?<=[\d\]}])\n/g, ',\n'),
];

test('targets in any form of JSON read back as they were written, however they are saved', () => {
  const check = (targets, form, saving) => void expect(read(saved(form(targets), saving))).toEqual(targets);
  fc.assert(fc.property(anyTargets, fc.constantFrom(...JSON_FORMS), anySaving, check), RUNS);
});

const anySheet = fc.record({
  separator: fc.constantFrom(',', ', ', ';', '\t', ' '),
  header: fc.constantFrom('', 'x y z qx qy qz qw', 'X Y Z QX QY QZ QW', 'x(mm) y_mm pos.z quat_x quat_y quat_z w'),
  title: fc.constantFrom('', 'Picks of the café\n\n', '# 1, 2, 3\n'),
  namesSeparator: fc.boolean(),
  isQuoted: fc.boolean(),
  hasDecimalComma: fc.boolean(),
  endsInSeparator: fc.boolean(),
});

function sheetOf(
  targets,
  { separator, header, title, namesSeparator, isQuoted, hasDecimalComma, endsInSeparator },
) {
  const mark = hasDecimalComma && (isQuoted || separator[0] !== ',') ? ',' : '.';
  const rows = targets.map((each) => rowOf(each).map((value) => String(value).replace('.', mark)));
  const join = (row) =>
    row.map((field) => (isQuoted ? `"${field}"` : field)).join(separator) + (endsInSeparator ? separator : '');
  const table = lines([...(header ? [header.split(' ')] : []), ...rows], join);
  return (namesSeparator && separator.trim() ? `sep=${separator[0]}\n` : '') + title + table;
}

test('targets in any form of CSV read back as they were written, however they are saved', () => {
  const check = (targets, sheet, saving) =>
    void expect(read(saved(sheetOf(targets, sheet), saving))).toEqual(targets);
  fc.assert(fc.property(anyTargets, anySheet, anySaving, check), RUNS);
});

test.each([
  ['columns in another order, and one more', 'name,z,y,x\n"a, b",3,2.5,1'],
  ['a doubled quote in a name', 'name,x,y,z\n"1/4"" nut, brass",1,2.5,3'],
  ['a bare quote in a name', 'name,x,y,z\n1/4" nut,1,2.5,3'],
  ['a name in Latin-1', Buffer.from('name,x,y,z\nécrou,1,2.5,3', 'latin1')],
  ['a note of two lines', 'x,y,z,note\n1,2.5,3,"one\ntwo"'],
  ['a header in a comment', '# z y x\n3 2.5 1'],
  ['a row of units, and empty rows', 'x;y;z\nmm;mm;mm\n;;\n1;2,500;3\n;;'],
  ['an index, as pandas writes one', ',x,y,z\n0,1,2.500,3'],
  ['details above the header', 'Exported,2024-05-01\nRows,1\n\nx,y,z\n1,2.5,3'],
])('a sheet with %s is read', (_how, text) => {
  expect(read(text)).toEqual([{ position: [1, 2.5, 3] }]);
});

test('marks for thousands are read where they leave no doubt', () => {
  expect(read('1,200.125;1.200,125;-1 200')).toEqual([{ position: [1200.125, 1200.125, -1200] }]);
});

const GOOD = { position: [1, 2, 3] };

test.each([
  ['{"position": [1, 2', 'not valid JSON: it is cut short'],
  ['{"position": [1, 2, 3]}}', 'not valid JSON'],
  ['hello there', 'not valid JSON: "hello" is no value'],
  ['{"position": [1, 2, 3], "position": [1, 2, 4]}', '"position" is given twice'],
  ['{"position": [1, 2, 3], "quaternian": [0, 0, 0, 1]}', 'quaternian: no such field; did you mean quaternion?'],
  ['{"position": [1, 2, 1e999]}', 'position.2:'],
  ['[1, 2]', 'it has 2 values'],
])('the line %s is refused alone', (line, cause) => {
  const good = JSON.stringify(GOOD);
  expect(read([good, line, good].join('\n'))).toEqual([GOOD, expect.stringContaining(`t:2: ${cause}`), GOOD]);
});

test.each([
  ['1,2,3\n1,2', 't:2: it has 2 values'],
  ['1,2,3\n1,5,2,5,3,5', 't:2: it has 6 values'],
  ['name,x,y,z\na,1,2,3\nTotal,1,2,3', 't:3: a row of totals'],
  [Buffer.from('1,2,3\n1\xa0200,2,3', 'latin1'), 't:2: x: this text is not UTF-8'],
  ['1,2,3\n1,,3', 't:2: y: missing'],
  ['1,2,3\n1,n/a,3', 't:2: y: "n/a" is not a number'],
  ['x,y,z\n1,2,3\n1,5,2,3', 't:3: it has 4 values, and the header on line 1 has 3'],
  ['1,2,3\n"1,234",2,3', 't:2: x: the mark in "1,234" may stand for thousands'],
  ['1;2;3\n1.234;2,5;3', 't:2: x: the mark in "1.234" may stand for thousands'],
  ['[\n{"position": [1, 2, 3]},\n', 't:2: the list is cut short'],
])('%j gives its first target, and "%s"', (text, message) => {
  expect(read(text)).toEqual([GOOD, expect.stringContaining(message)]);
});

test('a first line that is broken is not taken for a title', () => {
  for (const line of ['1,2', '1,two,three', 'one,2,3', '7'])
    expect(read(`${line}\n1,2,3`), line).toEqual([expect.stringMatching(/^t:1: /), GOOD]);
});

test.each([
  ['x,y,zz\n1,2,3', 't:1: the header has no column z'],
  ['x,y,z,x\n1,2,3,4', 't:1: column x is given twice'],
  ['a,b,c\n1,2,3', 't:1: a header must name the columns x, y and z'],
  ['x (m),y (m),z (m)\n1,2,3', 't:1: column "x (m)": targets are in mm'],
  ['x,y,z\ncm,cm,cm\n1,2,3', 't:2: targets are in mm'],
  ['x,y,z,roll,pitch,yaw\n1,2,3,0,0,0', 't:1: column "roll": an orientation is given as qx, qy, qz, qw'],
  ['name,x,y,z\n"a,1,2,3\nb,1,2,3', 't:2: a quote is not closed'],
  ['name,x,y,z\n"a,1,2,3\n"b",1,2,3', 't:2: a quote is not closed'],
  ['x,y,z\n', 't: it holds no targets'],
])('%j is refused whole', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('too many targets are refused', () => {
  expect(() => read('1,2,3\n'.repeat(200_001))).toThrow('t:200001: it holds more than 200000 targets');
});
