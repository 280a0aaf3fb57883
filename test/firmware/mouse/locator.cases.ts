import { createLocator } from '../../../firmware/mouse/locator.ts';
import { equal } from '../../support/check.ts';

function placed() {
  const locator = createLocator();
  locator.assume({ driftMdegPerM: 0, overturnPpm: 0 }, false);
  locator.place();
  return locator;
}

const mm = (um) => Math.round(um / 1000);

export const cases = {
  'a quarter circle of 100 mm ends 100 mm ahead and 100 mm to the left'() {
    const locator = placed();
    for (let i = 0; i < 20; i++) locator.move(7854, 4500);
    equal([mm(locator.xUm), mm(locator.yUm), locator.headingMdeg], [-10, 190, 180000]);
  },
  'a measurement as doubtful as the estimate moves it halfway'() {
    const locator = placed();
    locator.correct(6000, locator.focus(1, 0, 0));
    equal([locator.xUm, locator.yUm], [93000, 90000]);
  },
  'from a side wall alone it learns that it veers by 3 degrees a metre'() {
    const locator = placed();
    for (let step = 1; step <= 40; step++) {
      // The wheels are told to veer right by just as much, so the mouse truly goes straight.
      locator.move(50000, -150);
      locator.focus(1, 0, 0);
      locator.correct(90000 - locator.xUm, 9e6);
    }
    equal([Math.round(locator.driftMdegPerM / 200), Math.round(locator.headingMdeg / 500)], [15, 180]);
  },
};
