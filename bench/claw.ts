import type { ClawRig } from '../board-profiles/rig-schema.ts';
import { clawWorld } from '../sim/worlds/claw-world.ts';
import { clawSettings } from '../tools/arm/claw-settings.ts';
import type { Bundle } from '../tools/build/compile.ts';
import { JobError } from '../tools/errors.ts';
import { ask, launch, order } from '../tools/runs/launch.ts';
import { meanAndWorst, worstMs, type Section } from './section.ts';
import { bundleOf, exposing, openStand } from './stand.ts';
import { textbookBundle } from './textbook/measure.ts';

const LONGEST_S = 600;
/** More than a servo shifts when it gets its first pulse. */
const MOVED_DEG = 0.5;

/** Seconds from `claw.auto()` until the shoulder or the elbow sets off. */
export async function timeFirstMotion(rig: ClawRig): Promise<number> {
  const { board, world } = await launch(rig, 'node', clawWorld(rig), 'pico');
  const { shoulder, elbow } = world.angles;
  const hasMoved = ([, first, second]: (typeof world.frames)[0]): boolean =>
    Math.max(Math.abs(first - shoulder), Math.abs(second - elbow)) > MOVED_DEG;
  const startS = board.seconds;
  order(board, 'claw.auto()');
  while (board.seconds < LONGEST_S && !world.frames.some(hasMoved) && ask(board, 'busy()')) board.advance(0.25);
  return (world.frames.find(hasMoved)?.[0] ?? Infinity) - startS;
}

export const clawSection: Section = async ({ claw }) => {
  const seconds = await timeFirstMotion(claw);
  const work = `claw.auto() to first motion, ${claw.prizes.length} prizes`;
  return { rows: [{ work, ours: `${seconds.toFixed(2)} s`, target: '2 s', isMet: seconds <= 2 }] };
};

/** Points all over the reach of the arm's links, in front of its shoulder. */
export function targetsOf({ arm }: ClawRig): string[] {
  const [upper, lower] = arm.links;
  return Array.from({ length: 40 }, (_, i) => {
    const mm = Math.abs(upper - lower) + (2 * Math.min(upper, lower) * (i + 0.5)) / 40;
    const angle = 0.2 + ((i * 0.618) % 1) * 2.7;
    return `${(mm * Math.cos(angle)).toFixed(1)},${(mm * Math.sin(angle)).toFixed(1)}`;
  });
}

/** The claw's own solver by itself: `solve(x, y)`, from the shoulder. */
export function ikBundle(rig: ClawRig, hasKernel: boolean): Promise<Bundle> {
  const scene = { ...clawSettings(rig).claw.scene, base: [0, 0] };
  return bundleOf(`import { openField, solveTwoLink } from '~/firmware/claw/field.ts';
    import { GAP_THUMB } from '~/firmware/kernels/gap.thumb.ts';
    import { gapTwin } from '~/firmware/kernels/gap.ts';
    import { loadKernel } from '~/hal/espruino/native.ts';
    const field = openField(${JSON.stringify(scene)}, 0, ${hasKernel ? 'loadKernel(GAP_THUMB)' : 'gapTwin'}, 0);
    const solve = solveTwoLink.bind(undefined, field);
    ${exposing('solve')}`);
}

export const ikSection: Section = async ({ claw }) => {
  const [textbook, ours] = [await openStand(await textbookBundle()), await openStand(await ikBundle(claw, true))];
  const solved = targetsOf(claw).filter((target) => ours.prepare(`print(solve(${target}).length)`) !== '0');
  if (!solved.length) throw new JobError('no point was in reach');
  const times = solved.map((target) => ours.time(`solve(${target})`));
  const textbookTimes = solved.map((target) => textbook.time(`solveTwoLink(${claw.arm.links},${target})`));
  const row = {
    work: 'Closed-form IK: mean, worst',
    textbook: `${meanAndWorst(textbookTimes)}, for one elbow`,
    ours: meanAndWorst(times),
    target: '4 ms',
    isMet: worstMs(times) <= 4,
  };
  return { rows: [row] };
};
