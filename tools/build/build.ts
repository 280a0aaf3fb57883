import { setFlagsFromString } from 'node:v8';
import { BOARDS } from '../../board-profiles/boards/index.ts';
import type { Rig } from '../../board-profiles/rig-schema.ts';
import { inPackage } from '../paths.ts';
import { solverFileOf, TEST_AS_PROGRAM } from '../rig/program.ts';
import { EMPTY } from './append.ts';
import { bakeRig } from './bake.ts';
import { cached } from './cache.ts';
import type { Bundle } from './compile.ts';
import { isPretokenised } from './features.ts';
import { cramped, fittedToBoard } from './memory.ts';
import { lacking, needsOf } from './needs.ts';
import type { Append } from './program.ts';

/** What the smallest mouse needs to time its routes, and the smallest arm for all its teaching. */
const LEAST_UNCRAMPED_BLOCKS: Partial<Record<Rig['kind'], number>> = { mouse: 4300, arm: 4500 };
const NO_PROGRAM = ';global.$program=function(){};';

let hasCompiled = false;

export function entryOf(rig: Rig): string {
  return inPackage('firmware', 'robots', rig.kind, 'wiring', 'main.ts');
}

async function buildFirmware(rig: Rig): Promise<Bundle> {
  const baked = bakeRig(rig);
  // The compilers take a second to load, which a bundle from the cache does not need.
  const firmware = await cached(rig.kind + baked, async () => {
    hasCompiled = true;
    return (await import('./compile.ts')).compile(entryOf(rig), baked, isPretokenised(rig));
  });
  return rig.parts ? (await import('./parts.ts')).withParts(firmware, rig) : firmware;
}

async function compileOwnCode(rig: Rig): Promise<Append[]> {
  const solver = solverFileOf(rig);
  const own = solver ? [await (await import('./program.ts')).compileSolver(solver, rig.board)] : [];
  if (rig.program === TEST_AS_PROGRAM) own.push((bundle) => ({ ...bundle, code: bundle.code + NO_PROGRAM }));
  else if (rig.program) own.push(await (await import('./program.ts')).compileProgram(rig.program, rig.board));
  return own;
}

async function build(wanted: Rig): Promise<Bundle> {
  const rig = fittedToBoard(wanted);
  const own = await compileOwnCode(rig);
  const withOwn = (firmware: Bundle): Bundle => own.reduce((bundle, append) => append(bundle), firmware);
  const leastBlocks = LEAST_UNCRAMPED_BLOCKS[rig.kind];
  if (!leastBlocks || !own.length) return withOwn(await buildFirmware(rig));
  // A build takes long, so none is tried that cannot fit.
  if (withOwn(EMPTY).blocks <= BOARDS[rig.board].variableBlocks - leastBlocks) {
    const whole = withOwn(await buildFirmware(rig));
    if (!lacking(rig, needsOf(rig, whole)).includes('blocks')) return whole;
  }
  return { ...withOwn(await buildFirmware(cramped(rig))), isCramped: true };
}

/** The one file that is both simulated and flashed. */
export async function buildRig(rig: Rig): Promise<Bundle> {
  // Optimising the compilers pays off only from a second build. It would add a half to the time of the first.
  if (!hasCompiled) setFlagsFromString('--no-opt');
  try {
    return await build(rig);
  } finally {
    setFlagsFromString('--opt');
  }
}
