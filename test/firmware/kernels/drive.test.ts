import { expect, test } from 'vitest';
import { DRIVE_THUMB } from '../../../firmware/kernels/drive.thumb.ts';
import * as at from '../../../firmware/kernels/drive/layout.ts';
import * as orders from '../../../firmware/kernels/drive/orders.ts';
import { createRandom } from '../../../firmware/math/random.ts';
import { driveWords } from '../../../tools/mouse/drive-words.ts';
import { inPackage } from '../../../tools/paths.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { driven } from '../../support/drive.ts';
import { emulated } from '../../support/thumb.ts';

/** Wanders with random moves and readings, and lists the shared words after each order. */
function wander(rig, kernel) {
  const words = new Int32Array(at.DRIVE_WORDS);
  words.set(driveWords(rig));
  const { order, tick } = driven(words, kernel);
  const random = createRandom(7);
  const seen = [];
  for (let i = 0; i < 500; i++) {
    const eye = at.EYES + random(4) * at.EYE_WORDS;
    words[eye + at.LEVEL] = words[eye + at.SWITCH_UM] ? random(2) * at.FULL_LEVEL : random(1200) - 20;
    words[at.WANTED] |= 2 << random(5);
    if (i === 400) [orders.HALT, orders.PLACE].forEach((kind) => order(kind, 1));
    if (i % 400 === 0) order(orders.PIVOT, 90000);
    else if (i % 400 > 40 && words[at.EVENTS] & orders.HAS_ROOM) {
      words[at.ENDS_OPEN] = random(2);
      if (random(3)) order(orders.ADD_LEFT_TURN + random(2), random(9));
      else order(orders.ADD_LEG, 90000);
    }
    seen.push([tick(15000 + random(10000)), order(orders.SURVEY), ...words.subarray(0, at.SHARED_WORDS)].join());
  }
  expect(words[at.EDGES]).toBeGreaterThan(0);
  return seen;
}

test.each([
  ['mouse', 'pico'],
  ['mouse', 'mdbt42q'],
  [inPackage('examples', 'on-off-mouse.jsonc'), 'pico'],
])('under rp2040js the drive kernel gives the very numbers of its twin (%#)', (name, board) => {
  const rig = loadRig(name, board);
  expect(wander(rig, emulated(DRIVE_THUMB))).toEqual(wander(rig));
});
