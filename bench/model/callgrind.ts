import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findInterpreter } from '../../sim/engines/interpreter.ts';
import { JobError } from '../../tools/errors.ts';
import type { Count, Workload } from './workload.ts';

/** The tool that is not installed, if there is one. */
export function missingTool(): string | undefined {
  if (!findInterpreter()) return "Espruino's Linux build";
  return spawnSync('valgrind', ['--version']).status === 0 ? undefined : 'valgrind';
}

const OPTIONS = [
  '--tool=callgrind',
  '--quiet',
  '--callgrind-out-file=counts',
  // The other thread polls for input.
  '--separate-threads=yes',
  '--dump-before=jswrap_espruino_getErrorFlags',
  // The Linux build reads its Storage from a file. A chip's flash is memory, and costs no instructions.
  '--toggle-collect=jshFlashRead',
  '--collect-atstart=yes',
];

function driverOf(workloads: Workload[]): string {
  const lines = workloads.map(({ scripts }, i) => {
    const names = scripts.map((_, j) => `"${i}.${j}"`);
    return `$store.eraseAll();
      ${names.map((name) => `$store.write(${name},$files.readFileSync(${name}));`).join('')}
      ${names
        .slice(0, -1)
        .map((name) => `eval($store.read(${name}));`)
        .join('')}
      $last=$store.read(${names.at(-1)});process.memory();
      $mark();eval($last);$mark();$print("<garbage "+process.memory().gc+">");`;
  });
  // A workload may replace the globals. The interpreter's memory grows on demand, and collects before it does.
  return `var $store=require("Storage"),$files=require("fs"),$mark=E.getErrorFlags,$print=print,$last=[];
    for(var $i=0;$i<100;$i++)$last.push(new Array(300).fill(0));$last="";
    $mark();eval($last);$mark();${lines.join('\n')}`;
}

/** The instructions that the real interpreter takes for each workload, run from its Storage, and the garbage left. */
export function countWithCallgrind(workloads: Workload[]): Count[] {
  const folder = mkdtempSync(join(tmpdir(), 'clawmouse-callgrind-'));
  try {
    workloads.forEach(({ scripts }, i) =>
      scripts.forEach(({ code, image = code }, j) => writeFileSync(join(folder, `${i}.${j}`), image, 'latin1')),
    );
    writeFileSync(join(folder, 'driver.js'), driverOf(workloads));
    const { stdout: printed } = spawnSync('valgrind', [...OPTIONS, findInterpreter()!, 'driver.js'], {
      cwd: folder,
      encoding: 'latin1',
      stdio: ['ignore', 'pipe', 'pipe'],
      timeout: 600_000,
    });
    const garbage = [...printed.matchAll(/<garbage (\d+)>/g)].map((match) => Number(match[1]));
    if (garbage.length < workloads.length || printed.includes('Uncaught'))
      throw new JobError(`${workloads[garbage.length]?.name} failed on the interpreter: ${printed.slice(-500)}`);
    const dumped = (part: number): number =>
      Number(/^totals: (\d+)/m.exec(readFileSync(join(folder, `counts.${part}-01`), 'utf8'))![1]);
    // The first count is of the marks alone.
    return garbage.map((garbageBlocks, i) => ({ instructions: dumped(2 * i + 4) - dumped(2), garbageBlocks }));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
