import { findFirmware, NO_FIRMWARE } from '../sim/rp2040/firmware.ts';
import { mazeWorld } from '../sim/worlds/maze-world.ts';
import { generateMaze } from '../tools/maze/generate.ts';
import { loadRigOfKind } from '../tools/rig/load.ts';
import { playContest } from '../tools/runs/contest.ts';
import { launchChip } from '../tools/runs/launch-chip.ts';
import type { Section } from './section.ts';
import { sum } from './times.ts';

/** The emulator is several times slower than the chip, so the maze is small. */
const SIDE = 5;

/** Times each interrupt of a whole contest, from exception entry to return. */
export const chipSection: Section = async () => {
  if (!findFirmware()) return { text: `The worst interrupt was not measured: ${NO_FIRMWARE}.` };
  const rig = loadRigOfKind('mouse', 'mouse');
  const maze = generateMaze(SIDE, 1);
  const { board, world } = await launchChip(rig, mazeWorld(rig, maze, { noise: 1, seed: 1 }));
  board.interrupts.take();
  const startS = board.seconds;
  const { failure } = playContest(board, world, maze);
  const seconds = board.seconds - startS;
  const times = board.interrupts.take();
  const worstUs = Math.max(...times.map((each) => each.worstUs));
  const share = sum(times.map(({ totalUs }) => totalUs)) / (1e6 * seconds);
  return {
    text:
      `Measured on the emulated RP2040, in a contest of ${seconds.toFixed(0)} s that ${failure ? `failed (${failure})` : 'was clean'}: ` +
      `the worst interrupt took ${worstUs.toFixed(0)} µs, and all of them ${(100 * share).toFixed(0)}% of the time.`,
    hasFailed: !!failure,
  };
};
