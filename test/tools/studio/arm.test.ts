import { expect, test } from 'vitest';
import { inPackage } from '../../../tools/paths.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { blockerIn, faultOfTarget } from '../../../tools/studio/page/arm/refusal.ts';
import {
  choose,
  drag,
  eventually,
  hurry,
  inChromium,
  middleOf,
  press,
  savedBy,
  shows,
  visit,
  WEBGL,
} from '../../support/browser.ts';
import { clawmouse } from '../../support/cli.ts';
import { near } from '../../support/robots.ts';

const SMALL = { width: 1000, height: 640 };

const targetOf = (page) =>
  Promise.all([...'xyz'].map(async (axis) => Number(await page.inputValue(`#target-${axis}`))));
const tipOf = async (page) =>
  /^ready.*tip at ([^;]*)/
    .exec(await page.textContent('#status'))?.[1]
    .split(', ')
    .map(Number) ?? [];
const restsAt = (page, place) => expect.poll(() => tipOf(page), { timeout: 60_000 }).toEqual(near(place, 1));

async function teach(page, name) {
  await shows(page, '#status', /^ready/);
  await page.getByLabel('Name').fill(name);
  await press(page, 'Keep pose');
  await shows(page, '#taught', name);
}

async function toEarlier(page) {
  await visit(page, 'Console');
  await press(page, 'Earlier');
  await visit(page, 'Arm');
}

test("an obstacle is named as the blocker of a target inside it, and of the robot's own refusal", async () => {
  const file = inPackage('examples', 'six-joint-arm.jsonc');
  const rig = loadRig(file);
  const { stdout } = await clawmouse(['repl', '--sim', file], { input: 'arm.home()\narm.moveTo(120, -120, 65)' });
  const reasons = [faultOfTarget(rig, [150, 110, 60], { ok: true }), /error: .*/.exec(stdout)[0]];
  expect(reasons.map((reason) => blockerIn(rig, reason))).toEqual(['shelf', 'lamp']);
});

async function goTo(page, place) {
  for (const [k, axis] of [...'xyz'].entries()) await page.fill(`#target-${axis}`, `${place[k]}`);
  await press(page, 'Go');
}

inChromium(
  'the arm panel with WebGL',
  (open) =>
    test('the arm follows a target that is dragged, keyed or clicked, and is drawn where it goes', async () => {
      const page = await open('arm', { viewport: SMALL });
      await restsAt(page, [175, 0, 175]);
      const [handle, view] = [page.locator('#target'), page.locator('#arm-view')];
      const [x, y] = await middleOf(handle);
      const upper = { x: x - 150, y: y - 50, width: 80, height: 50 };
      const before = await page.screenshot({ clip: upper });
      await drag(page, [x, y], [x - 30, y + 90]);
      const dragged = await targetOf(page);
      expect(dragged[2]).toBeLessThan(130);
      expect(await middleOf(handle)).toEqual(near([x - 30, y + 90], 3));
      await restsAt(page, dragged);
      expect((await page.screenshot({ clip: upper })).equals(before)).toBe(false);

      await handle.press('PageUp');
      await restsAt(page, [dragged[0], dragged[1], dragged[2] + 5]);
      const box = await view.boundingBox();
      await page.mouse.click(box.x + box.width * 0.7, box.y + box.height * 0.6);
      const clicked = await targetOf(page);
      expect([clicked[1] > 50, clicked[2]]).toEqual([true, dragged[2] + 5]);
      await restsAt(page, clicked);

      // The robot gives a reason only when its verdict changes, and here it is "no" all the way.
      const from = await middleOf(handle);
      await drag(page, from, [box.x + box.width - 20, box.y + 30]);
      const far = await shows(page, '#arm-refusal', /^Refused: out of reach/);
      await handle.press('PageUp');
      await eventually(() => page.textContent('#arm-refusal')).not.toBe(far);
      await drag(page, await middleOf(handle), [from[0], box.y + box.height - 20]);
      const underMm = -(await targetOf(page))[2];
      await shows(page, '#arm-refusal', `the target is ${underMm} mm under the table`);
      await shows(page, '#reply', `${underMm} mm under the table`);
      expect(await handle.getAttribute('class')).toBe('refused');
      await press(page, 'Home');
      await restsAt(page, [175, 0, 175]);
      const left = [await page.textContent('#arm-refusal'), await handle.getAttribute('class')];
      expect([...left, await page.textContent('#iteration-text')]).toEqual(['', '', 'no target yet']);
    }),
  WEBGL,
);

inChromium('the arm panel without WebGL', (open) => {
  test("another solver's iterations are stepped through, and the arm takes its answer", async () => {
    const page = await open('arm');
    await shows(page, '#arm-hint', 'no WebGL');
    await page.getByLabel('Solver').selectOption('dls');
    await goTo(page, [150, 40, 140]);
    const [, count] = /iteration (\d+) of \1: 0\.\d+ mm off/.exec(
      await shows(page, '#iteration-text', 'iteration'),
    );
    await press(page, 'Next iteration');
    // From (175, 0, 175).
    await shows(page, '#iteration-text', `iteration 0 of ${count}: ${Math.hypot(25, 40, 35).toFixed(2)} mm off`);
    await press(page, 'Next iteration');
    await shows(page, '#iteration-text', /^iteration 1 of/);
    await restsAt(page, [150, 40, 140]);
    await goTo(page, [900, 0, 0]);
    await shows(page, '#reply', /^error: arm: out of reach; the solver came no nearer than 6\d\d/);
  });

  test('a pose is set by a slider, taught under any name, and played', async () => {
    const page = await open('arm', { prepare: hurry });
    const name = '<b>"x");stop()//';
    await restsAt(page, [175, 0, 175]);
    await page.getByRole('slider', { name: 'base' }).fill('30');
    await restsAt(page, [152, 87, 175]);
    await page.getByLabel('Name').fill(name);
    await press(page, 'Keep pose');
    await press(page, 'Home');
    await restsAt(page, [175, 0, 175]);
    await press(page, `Play ${name}`);
    await restsAt(page, [152, 87, 175]);
    expect(await page.locator('#taught span').allTextContents()).toEqual([name]);

    await page.getByLabel('Name').fill('wave');
    await press(page, 'Record');
    await press(page, 'Grab');
    await press(page, 'Save');
    await shows(page, '#taught', 'wave');
    await press(page, 'Keep pose');
    await shows(page, '#reply', 'wave is taught already');

    await page.reload();
    await shows(page, '#taught', 'wave');
    const backup = await savedBy(page, 'Save to a file');
    expect(JSON.parse(backup).records).toMatchObject([{ name: 'teaching' }]);
    expect(backup).toMatch(/wave.*grip/);
    for (const [button, taught] of [
      ['Erase', []],
      ['Earlier', [name, 'wave']],
      ['Erase', []],
    ]) {
      await visit(page, 'Console');
      await press(page, button);
      await visit(page, 'Arm');
      await eventually(() => page.locator('#taught span').allTextContents()).toEqual(taught);
    }
    await choose(page, '#teaching-file', 'poses.json', backup);
    await press(page, `Play ${name}`);
    await restsAt(page, [152, 87, 175]);
  });

  test('what is taught in one tab is not lost to what is taught in another', async () => {
    const first = await open('arm');
    const second = await first.context().newPage();
    await second.goto(first.url());
    for (const page of [first, second]) await restsAt(page, [175, 0, 175]);
    await teach(first, 'perch');
    await teach(second, 'nest');
    await toEarlier(second);
    await shows(second, '#taught', 'perch');
  });
});
