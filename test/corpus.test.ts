// The shared mazes, scenes and checkers lie beside the checkout. Without them these tests skip.
import { existsSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readMazeFile } from '../tools/formats/maze-text.ts';
import { inPackage, PACKAGE_ROOT } from '../tools/paths.ts';
import { start } from './support/cli.ts';
import { interpreter } from './support/interpreter.ts';

const shared = (path) => inPackage('../shared', path);
const verdict = async (checker, ...args) =>
  (await start(process.execPath, [shared(`check/${checker}`), ...args], { cwd: PACKAGE_ROOT }).done).stdout
    .trim()
    .split('\n')
    .at(-1);

describe.skipIf(!existsSync(shared('check')))('the shared corpus', () => {
  test.each(['classic', 'halfsize', 'training'])('every %s maze opens', (folder) => {
    const names = readdirSync(shared(`mazes/${folder}`));
    expect(names.length).toBeGreaterThan(10);
    for (const name of names)
      expect(readMazeFile(shared(`mazes/${folder}/${name}`)).goals.length, name).toBeGreaterThan(0);
  });

  test('the mouse wins through two contest mazes', async () => {
    const mazes = ['apec2017', 'japan2013eq'].map((name) => shared(`mazes/classic/${name}.txt`));
    expect(await verdict('mouse-run.mjs', '--noise', '0', ...mazes)).toMatch(/^ok: 2\/2/);
  });

  test('the claw delivers from the reference scene', async () => {
    expect(await verdict('claw.mjs', '--engine', interpreter ? 'espruino' : 'node')).toMatch(/^ok: 3\/3/);
  });
});
