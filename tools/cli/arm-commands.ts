import { basename, extname } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { SOLVER_NAMES, type SolverName } from '../../board-profiles/chain-schema.ts';
import { place, type Chain } from '../../firmware/arm/chain.ts';
import { rounded } from '../../sim/rounded.ts';
import { chainOf } from '../arm/chain.ts';
import { importArm } from '../arm/import.ts';
import { chainOfRig, homeDegOf } from '../arm/rig.ts';
import { solverFor } from '../arm/solve.ts';
import { printable } from '../draw/printable.ts';
import { InputError } from '../errors.ts';
import { readTargets } from '../formats/targets.ts';
import { checkNotInput, readTextFile } from '../formats/text-file.ts';
import type { Ends } from '../formats/urdf-path.ts';
import { parseUrdf, type UrdfArm } from '../formats/urdf.ts';
import { ofKind, parseRig, rigFile, SHIPPED_RIGS } from '../rig/load.ts';
import { boardOption, jsonOption, output, reportBadInput, type Shared } from './options.ts';
import { atStake, forceOption, writeKeepingOld } from './output-file.ts';

interface IkOptions extends Shared, Ends {
  targets: string;
  tolerance: number;
  solver?: SolverName;
  from?: number[];
}

function tolerance(text: string): number {
  if (!(Number(text) >= 1e-4 && Number(text) <= 1000)) throw new InvalidArgumentError('It must be 0.0001 to 1000.');
  return Number(text);
}

function angles(text: string): number[] {
  const values = text.split(',').map((word) => (word.trim() ? Number(word) : NaN));
  if (!values.every(Number.isFinite)) throw new InvalidArgumentError('It must be angles with commas between.');
  return values;
}

function parseArm(text: string, file: string, ends: Ends): UrdfArm {
  const arm = parseUrdf(text, file, ends);
  if (ends.base === undefined || ends.tip === undefined)
    console.error(printable(`the chain runs from ${arm.base} to ${arm.tip}; --base and --tip choose another`));
  return arm;
}

/** A URDF file or an arm rig, by its content. */
function loadChain(name: string, options: IkOptions): { chain: Chain; homeDeg: number[]; solver: SolverName } {
  const file = SHIPPED_RIGS.includes(name) ? rigFile(name) : name;
  const text = readTextFile(file);
  if (/^\s*[{/]/.test(text)) {
    if (options.base ?? options.tip)
      throw new InputError('--base and --tip are for a URDF file, and this is a rig');
    const rig = ofKind('arm', parseRig(text, file), name);
    return { chain: chainOfRig(rig), homeDeg: homeDegOf(rig), solver: rig.chain.solver };
  }
  const arm = parseArm(text, file, options);
  return { chain: chainOf(arm), homeDeg: arm.limitsDeg.map(([low, high]) => (low + high) / 2), solver: 'auto' };
}

function ik(name: string, options: IkOptions): void {
  const { chain, homeDeg, solver } = loadChain(name, options);
  const fromDeg = options.from ?? homeDeg;
  if (fromDeg.length !== homeDeg.length)
    throw new InputError(`--from needs ${homeDeg.length} angles, one for each hinge`);
  const solve = solverFor(chain, options.solver ?? solver);
  for (const [i, { target, error }] of readTargets(options.targets).entries()) {
    if (!target) {
      reportBadInput(error);
      output(options, { ok: false, angles: [], iterations: 0, error }, () => `${i + 1}: not read`);
      continue;
    }
    const { ok, anglesDeg, iterations, offMm, offDeg } = solve({ target, fromDeg, tolerance: options.tolerance });
    const places = place(chain, anglesDeg).places.map((at) => at.map((mm) => rounded(mm, 3)));
    const off = { offMm: rounded(offMm, 5), offDeg: rounded(offDeg, 5) };
    output(options, { ok, angles: anglesDeg.map((angle) => rounded(angle, 8)), iterations, ...off, places }, () => {
      const left = `${offMm.toFixed(3)} mm${target.quaternion ? ` and ${offDeg.toFixed(3)}°` : ''} off`;
      const pose = anglesDeg.map((angle) => angle.toFixed(3)).join(', ');
      return `${i + 1}: ${ok ? 'ok' : 'not reached'}: ${pose}; ${left} after ${iterations} iteration${iterations === 1 ? '' : 's'}`;
    });
    if (!ok) process.exitCode ||= 1;
  }
}

function importUrdf(urdf: string, options: Shared & Ends & { out?: string; force?: boolean }): void {
  const arm = parseArm(readTextFile(urdf), urdf, options);
  const file = options.out ?? `${basename(urdf, extname(urdf))}.jsonc`;
  const rig = importArm(arm, options.board ?? 'pico');
  checkNotInput(file, [urdf]);
  // A rig that is there already may hold its owner's wiring and measures.
  if (!options.force && atStake(file, rig))
    throw new InputError(`${file} exists; name another file with --out, or replace it with --force`);
  writeKeepingOld(file, rig);
  const joints = arm.spec.joints.length;
  output(
    options,
    { file, joints },
    () => `${file}: an arm of ${joints} joints; read the note at its top before you flash it`,
  );
}

export function addArmCommands(program: Command): void {
  const withEnds = (command: Command): Command =>
    command
      .option('--base <link>', 'where the chain begins; the root by default')
      .option('--tip <link>', 'where it ends; by default, after the longest run of hinges');
  withEnds(program.command('ik').description('find the joint angles for each target'))
    .argument('<arm>', 'a URDF file, or an arm rig')
    .requiredOption(
      '--targets <file>',
      'a {"position": [x, y, z]} on each line, in mm, with an optional "quaternion"; or CSV',
    )
    .option('--tolerance <size>', 'in mm, and in degrees', tolerance, 0.1)
    .addOption(new Option('--solver <solver>', "auto, or the rig's own, by default").choices(SOLVER_NAMES))
    .option('--from <angles>', "the pose to start from; the middle of the limits, or the rig's home", angles)
    .addOption(jsonOption())
    .action(ik);
  withEnds(program.command('import').description('write an arm rig from a URDF file'))
    .argument('<urdf>')
    .option('--out <file>', 'NAME.jsonc by default')
    .addOption(forceOption('replace a file that is there already'))
    .addOption(boardOption())
    .addOption(jsonOption())
    .action(importUrdf);
}
