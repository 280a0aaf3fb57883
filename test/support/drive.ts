import { createDriveTwin } from '../../firmware/kernels/drive.ts';
import * as at from '../../firmware/kernels/drive/layout.ts';
import { AMOUNT, PLACE, TICK } from '../../firmware/kernels/drive/orders.ts';

/** A mouse with steps of 0.05 mm, a 64 mm track, and sensors whose level is 1e6 over the distance. */
export function plainWords() {
  const words = new Int32Array(at.DRIVE_WORDS);
  words.set([50000, 44762, 100, 50, 64000, 2200, 3600, 200, 110000, at.RESTARTS, 1000], at.STEP_NM);
  words[at.PACE_PERCENT] = 100;
  words[at.TOP_MM_PER_S] = 500;
  [70, 39, 39, 70].forEach((centredMm, i) => {
    words[at.EYES + i * at.EYE_WORDS + at.CENTRED_MM] = centredMm;
    words[at.EYES + i * at.EYE_WORDS + at.STRENGTH] = 1e6;
  });
  return words;
}

/** `tick` takes 20 ms, and sets the wheels' rates 5 ms in. */
export function driven(words, kernel = createDriveTwin(words)) {
  const order = (kind, amount = 0) => kernel(words, kind + AMOUNT * amount);
  function tick(elapsedUs = 20000) {
    words[at.NOW_US] += elapsedUs;
    const events = order(TICK);
    words[at.LEFT_WHEEL + at.WRITTEN_US] = words[at.RIGHT_WHEEL + at.WRITTEN_US] = words[at.NOW_US] + 5000;
    return events;
  }
  order(PLACE);
  return { words, order, tick };
}
