// A claw over a wide box, for cases that also run on the interpreter.
import { layPrizes, openField } from '../../firmware/claw/field.ts';
import { gapTwin } from '../../firmware/kernels/gap.ts';

export const SCENE = {
  base: [0, 0],
  links: [80, 60],
  limitsMdeg: [
    [10000, 170000],
    [-170000, 170000],
  ],
  clawRadius: 8,
  corners: [
    [-170, 50],
    [-170, 160],
    [170, 160],
    [170, 50],
  ],
  drop: [-70, 20],
};

export function fieldOf(prizes, changes = {}, kernel = gapTwin) {
  const field = openField(Object.assign({}, SCENE, changes), prizes.length, kernel, 300);
  layPrizes(field, prizes);
  return field;
}
