import { buildRig } from '../tools/build/build.ts';
import { loadRig } from '../tools/rig/load.ts';
import type { Section } from './section.ts';

const MOST_KB = { mouse: 32, claw: 28, arm: 32, servos: 10 };

export const sizesSection: Section = async () => {
  const targets = Object.values(MOST_KB);
  const sizes: number[] = [];
  for (const name of Object.keys(MOST_KB)) sizes.push((await buildRig(loadRig(name))).image.length / 1024);
  const row = {
    work: `Bundles: ${Object.keys(MOST_KB).join(', ')}`,
    ours: `${sizes.map((kb) => kb.toFixed(1)).join(', ')} KB`,
    target: `${targets.join(', ')} KB`,
    isMet: sizes.every((kb, i) => kb <= targets[i]),
  };
  return { rows: [row] };
};
