import { readdirSync, readFileSync } from 'node:fs';
import { BOARDS, type BoardName } from '../../board-profiles/boards/index.ts';
import { Cpu, type StartCpu } from '../../sim/cpu/cpu.ts';
import type { Metered } from '../../sim/cpu/metered.ts';
import { cached } from '../build/cache.ts';
import type { Bundle } from '../build/compile.ts';

/** So that a rig can still be simulated on a board that is too small for it. */
const LEAST_FREE_BLOCKS = 200;

/** Metering takes a good part of a second, so the result is kept until the bundle or the model changes. */
export function metered(bundle: Bundle): Promise<Metered> {
  const folder = new URL('../../sim/cpu/', import.meta.url);
  const model = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), 'utf8'));
  return cached([...model, bundle.code, bundle.image].join(), async () =>
    (await import('../../sim/cpu/metered.ts')).meterBundle(bundle),
  );
}

/** The metered bundle, and what charges for it. */
export async function processorFor(
  bundle: Bundle,
  board: BoardName,
  liveBlocks: number,
): Promise<{ code: string; startCpu: StartCpu }> {
  const profile = BOARDS[board];
  const freeBlocks = Math.max(LEAST_FREE_BLOCKS, profile.variableBlocks - liveBlocks);
  const setup = { profile, bundle: await metered(bundle), freeBlocks };
  return { code: setup.bundle.code, startCpu: (clock) => new Cpu(setup, clock) };
}
