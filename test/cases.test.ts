// Runs every *.cases.ts file twice: its source in Node, and its bundle on the real interpreter.
import { readdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { compile } from '../tools/build/compile.ts';
import { inPackage } from '../tools/paths.ts';
import { interpreter, runBare, runStored } from './support/interpreter.ts';
import { scratchFile } from './support/scratch.ts';

const names = readdirSync(inPackage('test'), { recursive: true }).filter((name) => name.endsWith('.cases.ts'));
const suites = await Promise.all(names.map(async (name) => [name, (await import(inPackage('test', name))).cases]));
// Every scratch folder lies directly in the temporary folder.
const pathOf = (name) => JSON.stringify(`../${relative(tmpdir(), inPackage('test', name))}`);
let verdicts;

async function runOnInterpreter() {
  const entry = `${names.map((name, i) => `import { cases as suite${i} } from ${pathOf(name)};`).join('\n')}
declare function print(line: string): void;
declare const only: number;
const suites: any[] = [${names.map((_, i) => `suite${i}`)}, { control() { throw new Error('it can fail'); } }];
suites.forEach((cases, i) => (only < 0 || only === i) && Object.keys(cases).forEach((title) => {
  let verdict = 'passed';
  try { cases[title](); } catch (error) { verdict = '' + error; }
  print(JSON.stringify([i + ' ' + title, verdict]));
}));`;
  const { code, image } = await compile(scratchFile('entry.ts', entry), undefined, true);
  const printed = runBare(`var only=-1;${code}`);
  const dialect = names.findIndex((name) => name.endsWith('dialect.cases.ts'));
  const ofDialect = printed.split('\n').filter((line) => line.startsWith(`["${dialect} `));
  expect(runStored(image, '', `var only=${dialect}`).split('\n'), 'the pretokenised image').toEqual(ofDialect);
  return Object.fromEntries(printed.split('\n').map((line) => JSON.parse(line)));
}

const verdictOf = async (key) => (await (verdicts ??= runOnInterpreter()))[key];

suites.forEach(([name, cases], i) => {
  describe(`${name}, on node`, () => {
    for (const [title, run] of Object.entries(cases)) test(title, () => void run());
  });
  describe.skipIf(!interpreter)(`${name}, on espruino`, () => {
    for (const title of Object.keys(cases))
      test(title, async () => expect(await verdictOf(`${i} ${title}`)).toBe('passed'));
  });
});

test.skipIf(!interpreter)('a case that fails on the interpreter is seen to fail', async () => {
  expect(await verdictOf(`${suites.length} control`)).toBe('Error: it can fail');
});
