import { execFileSync } from 'node:child_process';
import { copyFileSync, linkSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readBytes } from '../../../tools/formats/read-bytes.ts';
import { writeWholeFile } from '../../../tools/formats/text-file.ts';
import { inPackage } from '../../../tools/paths.ts';
import { rigFile } from '../../../tools/rig/load.ts';
import { clawmouse, start } from '../../support/cli.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';

const MAZE = 'o---o---o\n|     G |\no   o---o\n| S |   |\no---o---o\n';
const onPosix = test.skipIf(process.platform === 'win32');

/** In the script, "$@" runs the command line. */
const inShell = (script, cwd) =>
  start('sh', ['-c', script, 'sh', process.execPath, inPackage('dist/tools/cli/main.js')], { cwd }).done;

onPosix('what is too large, endless or a folder is refused', () => {
  expect(() => readBytes(scratchFile('big', Buffer.alloc(4 * 2 ** 20 + 1)))).toThrow('it is larger than 4 MB');
  expect(() => readBytes('/dev/zero')).toThrow('it is larger than 4 MB');
  expect(() => readBytes(scratchFolder())).toThrow('it is a folder');
});

onPosix('a batch goes on past each kind of bad input, with a line for each, and reads a pipe', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'good'), MAZE);
  mkdirSync(join(cwd, 'bare'));
  const { status, stdout } = await inShell('cat good | "$@" maze route bare good/x /dev/stdin good --json', cwd);
  expect([status, stdout.trim().split('\n').map(JSON.parse)]).toMatchObject([
    2,
    [
      { file: 'bare', error: expect.stringContaining('holds no maze files') },
      { file: 'good/x', error: expect.stringContaining('not a folder') },
      { file: '/dev/stdin', seconds: expect.any(Number) },
      { file: 'good', seconds: expect.any(Number) },
    ],
  ]);
});

onPosix('a write that runs out of room leaves the old file whole, and nothing else', async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'm.txt'), MAZE);
  const { status, stderr } = await inShell('ulimit -f 1; "$@" maze generate --out m.txt', cwd);
  expect([status, stderr]).toEqual([2, 'error: cannot write m.txt: the file would be too large\n']);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'm.txt'), 'utf8')]).toEqual([['m.txt'], MAZE]);
});

onPosix('a pipe that is named as the output is written to, and not replaced', async () => {
  const pipe = join(scratchFolder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const reader = start('cat', [pipe]);
  writeWholeFile(pipe, 'through');
  expect([(await reader.done).stdout, execFileSync('ls', ['-l', pipe], { encoding: 'utf8' })[0]]).toEqual([
    'through',
    'p',
  ]);
});

onPosix.each([symlinkSync, linkSync])('an input is not overwritten through a link: %#', (link) => {
  const input = scratchFile('m.txt', MAZE);
  link(input, `${input}.svg`);
  expect(() => writeWholeFile(`${input}.svg`, '', input)).toThrow('is the input');
});

test.each(['maze show m.txt --svg', 'sim mouse --trace'])('%s does not overwrite the rig', async (command) => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'm.txt'), MAZE);
  copyFileSync(rigFile('mouse'), join(cwd, 'rig'));
  const { status, stderr } = await clawmouse([...command.split(' '), './rig', '--rig', 'rig'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('./rig is the input')]);
  expect(readFileSync(join(cwd, 'rig'))).toEqual(readFileSync(rigFile('mouse')));
});

test('a folder gives its mazes of every format, and what is skipped is named', async () => {
  const cwd = scratchFolder();
  const files = { 'a.maze': MAZE, 'b.dat': '0\n2\n2\n9 3\ne e\n', 'notes.md': 'ours' };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  const { status, stdout, stderr } = await clawmouse(['maze', 'route', '.', '--json'], { cwd });
  expect([status, stdout.match(/"file":"[^"]*"/g)]).toEqual([0, ['"file":"a.maze"', '"file":"b.dat"']]);
  expect(stderr).toBe('note: .: skipped as no maze file: notes.md\n');
});

const keptCopy = (stderr) => readFileSync(/is kept in (.*)/.exec(stderr)[1], 'utf8');

test.each(['maze generate --out', 'maze convert m.txt', 'maze show m.txt --svg', 'check servos --svg'])(
  "%s keeps a copy of someone's work before it takes its place",
  async (command) => {
    const cwd = scratchFolder();
    const drawing = `drawn by hand before ${command}\n${MAZE}`;
    writeFileSync(join(cwd, 'm.txt'), MAZE);
    writeFileSync(join(cwd, 'mine.txt'), drawing);
    const { status, stderr } = await clawmouse([...command.split(' '), 'mine.txt'], { cwd });
    expect([status, keptCopy(stderr)]).toEqual([0, drawing]);
  },
);

test('import replaces a rig only with --force, and keeps a copy even then', async () => {
  const rig = scratchFile('crane.jsonc', '{"wired": "by hand"}');
  const args = ['import', inPackage('test/fixtures/crane.urdf'), '--out', rig];
  expect(await clawmouse(args)).toMatchObject({ status: 2, stderr: expect.stringContaining('with --force') });
  expect(readFileSync(rig, 'utf8')).toBe('{"wired": "by hand"}');
  const { status, stderr } = await clawmouse([...args, '--force']);
  expect([status, keptCopy(stderr)]).toEqual([0, '{"wired": "by hand"}']);
  expect(readFileSync(rig, 'utf8')).toContain('"chain"');
});

onPosix("a file's name cannot steer the terminal, and comes back whole in JSON", async () => {
  const cwd = scratchFolder();
  const name = 'a\x1b[2J\x9b\nb';
  writeFileSync(join(cwd, name), MAZE);
  const [plain, json] = await Promise.all(
    [[], ['--json']].map((flags) => clawmouse(['maze', 'solve', name, `${name}!`, ...flags], { cwd })),
  );
  expect([plain.stdout, plain.stderr]).toEqual([
    expect.stringMatching(/^a\?\[2J\?\?b: /),
    'error: cannot read a?[2J??b!: no such file or folder\n',
  ]);
  expect(json.stdout).toMatch(/^([ -~]+\n){2}$/);
  expect(JSON.parse(json.stdout.split('\n')[0]).file).toBe(name);
});

const ROW_OFF = `o---o---o---o---o
|               |
o   o---o---o   o
|   |       |   |
o   o   o   o   o
|   | G   G     |
o   o---o---o   o
|     G   G     |
o   o   o   o   o
| S |           |
o---o---o---o---o
`;

test('goal marks that are a row off are obeyed as marked', async () => {
  const { stdout } = await clawmouse(['maze', 'solve', scratchFile('m.txt', ROW_OFF), '--json']);
  const { route } = JSON.parse(stdout);
  expect(['1,1', '2,1']).toContain(`${route.at(-1)}`);
});

test('show draws goal marks that are a row off where they are, and says so', async () => {
  const { status, stdout, stderr } = await clawmouse(['maze', 'show', scratchFile('m.txt', ROW_OFF)]);
  expect([status, stdout.slice(0, ROW_OFF.length)]).toEqual([0, ROW_OFF]);
  expect(stderr).toContain('a wall parts the goal cells 1,1 and 1,2');
});
