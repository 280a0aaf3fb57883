// Removes each guard in turn from a copy of the tree, and expects its test to fail. Arguments pick a list, a fault or a file.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { coreFiles, nameOf } from '../../dist/tools/compile/outputs.js';
import { sourcesOf } from '../../dist/tools/lint/sources.js';
import { withoutGuard } from './markers.js';
import { editsOf, loadGuards } from './table.js';

const LONGEST_MS = 300_000;
const root = fileURLToPath(new URL('../..', import.meta.url));
const modules = join(createRequire(import.meta.url).resolve('vitest/package.json'), '../..');
const folder = mkdtempSync(join(tmpdir(), 'clawmouse-guards-'));
const copy = join(folder, 'tree');
const tool = (path, ...args) =>
  spawnSync(process.execPath, [join(modules, path), ...args], { cwd: copy, timeout: LONGEST_MS, stdio: 'ignore' });
const transpile = () => tool('typescript-native/bin/tsc', '--noCheck');

function copyTree() {
  rmSync(copy, { recursive: true, force: true });
  const names = execFileSync('git', ['ls-files', '-z', '-co', '--exclude-standard'], {
    cwd: root,
    encoding: 'utf8',
  });
  for (const name of names.split('\0'))
    if (name && existsSync(join(root, name))) cpSync(join(root, name), join(copy, name));
  symlinkSync(modules, join(copy, 'node_modules'));
}

/** A `*.cases.ts` file is run by the test that gathers them, here on Node alone. */
function resultsOf({ test, title }) {
  const report = join(folder, 'report.json');
  const isCase = test.endsWith('.cases.ts');
  const pattern = (isCase ? 'on node .*' : '') + title.replace(/[^\w ]/g, '\\$&');
  rmSync(report, { force: true });
  const options = ['--bail=1', '--reporter=json', `--outputFile=${report}`];
  tool('vitest/vitest.mjs', 'run', isCase ? 'test/cases.test.ts' : test, '-t', pattern, ...options);
  if (!existsSync(report)) return [];
  return JSON.parse(readFileSync(report, 'utf8')).testResults.flatMap((file) => file.assertionResults);
}

/** The cores that are made of any of these files. An edit there counts only once they are compiled again. */
function coresOf(paths) {
  const holds = (core) => sourcesOf([core]).some(({ fileName }) => paths.includes(relative(root, fileName)));
  return coreFiles().filter(holds).map(nameOf);
}

function resultsWithout(entry) {
  copyTree();
  const edits = editsOf(entry);
  for (const [file, guard, without] of edits)
    writeFileSync(join(copy, file), withoutGuard(readFileSync(join(copy, file), 'utf8'), guard, without));
  const cores = coresOf(edits.map(([file]) => file));
  if (cores.length) {
    transpile();
    execFileSync(process.execPath, ['dist/tools/compile/main.js', ...cores], { cwd: copy });
  }
  transpile();
  return resultsOf(entry);
}

function judge(entry) {
  const isFailed = ({ status }) => status === 'failed';
  const results = resultsWithout(entry);
  const failure = results.find(isFailed);
  if (!failure)
    return [false, results.some(({ status }) => status === 'passed') ? 'its test passes' : 'no test ran'];
  const message = failure.failureMessages[0];
  // A bundle that no longer builds fails its tests too, and proves nothing.
  const isAssertion = /^AssertionError|Property failed|support\/check\.ts|@vitest\/expect/m.test(message);
  return [isAssertion, `"${failure.title}": ${message.split('\n')[0].slice(0, 160)}`];
}

const wanted = process.argv.slice(2).join(' ');
const entries = (await loadGuards()).filter(
  ({ subject, fault, file }) => subject === wanted || `${fault} ${file}`.includes(wanted),
);
let caught = 0;
try {
  for (const entry of entries) {
    const [isCaught, detail] = judge(entry);
    caught += isCaught;
    console.log(`${isCaught ? 'caught' : 'MISSED'}  ${entry.fault} (${entry.file})\n        ${detail}`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
console.log(`${caught} of ${entries.length} removed guards made their test fail`);
process.exitCode = entries.length && caught === entries.length ? 0 : 1;
