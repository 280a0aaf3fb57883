import { cosine } from '../../../firmware/kernels/drive/fixed.ts';
import * as at from '../../../firmware/kernels/drive/layout.ts';
import { createLocator } from '../../../firmware/kernels/drive/locator.ts';
import { ADD_LEG, AT_REST, PIVOT, SENSE, SURVEY } from '../../../firmware/kernels/drive/orders.ts';
import { equal } from '../../support/check.ts';
import { driven, plainWords } from '../../support/drive.ts';

function placed() {
  const words = plainWords();
  const locator = createLocator(words);
  locator.place(0);
  return { words, locator };
}

const poseOf = (words) => [at.X_UM, at.Y_UM, at.HEADING_MDEG].map((word) => Math.round(words[word] / 1000));

function untilRest({ words, tick }) {
  for (let i = 0; i < 500 && !(words[at.EVENTS] & AT_REST); i++) tick();
  return poseOf(words);
}

/** Its sensors' third last, second last or last reading is the opposite of the truth. */
function wallsSeen(walls, toCentreMm, falseAt) {
  const { words, order } = driven(plainWords());
  if (toCentreMm) order(ADD_LEG, 1000 * toCentreMm);
  for (let reading = 0; reading < 3; reading++) {
    [8, 1, 1, 2].forEach((wall, i) => {
      const mm = (wall === 1 ? 39 + toCentreMm : 70) + (!!(walls & wall) === (reading === falseAt) ? 180 : 0);
      words[at.EYES + i * at.EYE_WORDS + at.LEVEL] = 1e6 / mm;
    });
    order(SENSE);
  }
  order(SURVEY);
  return words[at.WALLS];
}

const MIXES = [0, 1, 2, 3, 8, 9, 10, 11];

export const cases = {
  'its cosine is exact at each quarter turn, and good to 2e-4 between'() {
    equal(
      [0, 90000, -180000, 630000].map((mdeg) => cosine(mdeg) + 1),
      [2, 1, 0, 1],
    );
    for (let mdeg = -400000; mdeg < 400000; mdeg += 3701)
      equal(Math.abs(cosine(mdeg) - Math.cos((mdeg * Math.PI) / 180000)) < 2e-4, true);
  },
  'a quarter circle of 100 mm ends 100 mm ahead and 100 mm to the left'() {
    const { words, locator } = placed();
    for (let i = 0; i < 20; i++) locator.move(7854, 4500);
    equal(poseOf(words), [-10, 190, 180]);
  },
  'a measurement as doubtful as the estimate moves it halfway'() {
    const { words, locator } = placed();
    locator.fits(6000, locator.focus(1, 0, 0), 0);
    locator.correct();
    equal([words[at.X_UM], words[at.Y_UM]], [93000, 90000]);
  },
  'from a side wall alone it learns that it veers by 3 degrees a metre'() {
    const { words, locator } = placed();
    for (let step = 1; step <= 40; step++) {
      // The wheels are told to veer right by just as much, so the mouse truly goes straight.
      locator.move(50000, -150);
      locator.focus(1, 0, 0);
      locator.fits(90000 - words[at.X_UM], 9e6, 0);
      locator.correct();
    }
    equal([Math.round(words[at.DRIFT_MDEG_PER_M] / 200), Math.round(words[at.HEADING_MDEG] / 500)], [15, 180]);
  },
  'each of the eight mixes of walls is read, at the centre and short of it'() {
    for (const toCentreMm of [0, 120]) for (const walls of MIXES) equal(wallsSeen(walls, toCentreMm, -1), walls);
  },
  'one false reading changes nothing'() {
    for (const falseAt of [0, 1, 2]) for (const walls of MIXES) equal(wallsSeen(walls, 120, falseAt), walls);
  },
  'it drives a cell and turns on the spot while its clock wraps'() {
    const mouse = driven(plainWords());
    mouse.words[at.NOW_US] = 0x7fffffff - 300000;
    mouse.order(ADD_LEG, 180000);
    equal(untilRest(mouse), [90, 270, 90]);
    mouse.order(PIVOT, -90000);
    equal(untilRest(mouse), [90, 270, 0]);
  },
};
