import { expect, test } from 'vitest';
import { hasWall } from '../../../sim/worlds/maze.ts';
import { formatTrace } from '../../../tools/draw/contest.ts';
import { formatMaze, parseMaze } from '../../../tools/formats/maze-text.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { planRoute } from '../../../tools/maze/plan.ts';
import { dynamicsOf } from '../../../tools/mouse/dynamics.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { bestRun } from '../../../tools/runs/contest.ts';
import { simulateContest } from '../../../tools/runs/simulate-contest.ts';
import { verdictOf } from '../../../tools/studio/page/maze/standings.ts';
import { plannerFor } from '../../../tools/studio/page/maze/route.ts';
import {
  choose,
  drag,
  eventually,
  inChromium,
  isWhole,
  press,
  savedBy,
  shows,
  visit,
} from '../../support/browser.ts';
import { isPlotted } from '../../support/plots.ts';

const MOUSE = loadRig('mouse');
const SMALL = generateMaze(6, 3);
const CANVAS = '.lane canvas';

const contestIn = (maze) => simulateContest(MOUSE, maze, 'node', { noise: 1, seed: 1 });
const timesOf = ({ runs }) => runs.map(({ seconds }) => `${seconds.toFixed(2)} s`);

/** For each mouse, the times of its search and its speed runs. */
const tabled = (page) =>
  page.locator('#standings tbody tr').evaluateAll((rows) =>
    rows.map((row) =>
      [...row.cells]
        .slice(1)
        .toSpliced(1, 1)
        .map((cell) => cell.firstChild.data),
    ),
  );

async function dropFile(page, name, text) {
  await page.evaluate(
    ([fileName, contents]) => {
      const dataTransfer = new globalThis.DataTransfer();
      dataTransfer.items.add(new File([contents], fileName));
      globalThis.dispatchEvent(new globalThis.DragEvent('drop', { dataTransfer }));
    },
    [name, text],
  );
}

async function withMaze(open, maze) {
  const page = await open('maze');
  await shows(page, '.summary', 'fastest route');
  await dropFile(page, 'small.txt', formatMaze(maze));
  await shows(page, '#maze-name', 'small.txt');
  await page.getByLabel('Speed').selectOption('20');
  return page;
}

const saved = async (page) => parseMaze(await savedBy(page, 'Save'));

/** Of a point given in cells, in a maze of six by six with a margin of 40 mm. */
const partAt = (cells) => (cells * 180 + 40) / (6 * 180 + 80);

async function pixelOf(page, x, y) {
  const box = await page.locator(CANVAS).first().boundingBox();
  return [box.x + box.width * partAt(x), box.y + box.height * (1 - partAt(y))];
}

const isLightAt = (page, x, y) =>
  page
    .locator(CANVAS)
    .first()
    .evaluate(
      (canvas, [across, up]) =>
        canvas.getContext('2d').getImageData(canvas.width * across, canvas.height * (1 - up), 1, 1).data[2] > 200,
      [partAt(x), partAt(y)],
    );

test('the speeds that colour a route take the time that the planner gives it', () => {
  const maze = generateMaze(16, 2);
  const { route } = plannerFor(MOUSE)(maze);
  const { seconds } = planRoute(maze, dynamicsOf(MOUSE));
  const drawnS = route
    .slice(1)
    .reduce(
      (sum, [x, y, speed], i) => sum + (2 * Math.hypot(x - route[i][0], y - route[i][1])) / (speed + route[i][2]),
      0,
    );
  expect(Math.abs(drawnS / seconds - 1)).toBeLessThan(0.01);
  expect([route[0][2], route.at(-1)[2]]).toEqual([0, 0]);
});

test('the fastest route is timed as a run is, so the best run comes close to it', async () => {
  const bestS = bestRun((await contestIn(SMALL)).runs).seconds;
  expect(Math.abs(plannerFor(MOUSE)(SMALL).seconds / bestS - 1)).toBeLessThan(0.05);
  expect(planRoute(SMALL, dynamicsOf(MOUSE)).seconds / bestS).toBeGreaterThan(1.1);
});

test.each([
  [[5, 20], [4.5, 90], 'Winner: b, whose best run is 0.50 s faster.'],
  [[4.51, 20], [4.5, 90], 'Winner: a. The best runs are level, and it proved its route 70.0 s sooner.'],
  [[undefined], [4.5, 90], 'Winner: b, which alone made a speed run.'],
  [[4.5, 20], [4.5, 20], 'A draw: the best runs are level, and so are the proofs.'],
  [[undefined], [undefined], 'No winner: neither made a speed run.'],
])('best runs and proofs of %j and %j give "%s"', (a, b, verdict) => {
  const standing = (title, [bestS, seconds]) => ({ title, bestS, proof: seconds && { seconds } });
  expect(verdictOf([standing('a', a), standing('b', b)])).toBe(verdict);
});

inChromium('the maze panel', (open) => {
  test('a maze that is drawn by pointer and keys is run, in the times that the command line gives', async () => {
    const page = await open('maze');
    await press(page, 'Draw');
    await page.getByLabel('Size').fill('6');
    await press(page, 'Empty');
    await shows(page, '#maze-name', 'empty');
    await shows(page, '.summary', /fastest route [01]\./);
    await drag(page, await pixelOf(page, 1.5, 2), await pixelOf(page, 3.5, 2));
    await page.mouse.click(...(await pixelOf(page, 5.5, 5.5)));
    for (const key of ['ArrowLeft', 'a', 's', 'ArrowUp', 'w']) await page.keyboard.press(key);
    await press(page, 'Undo');
    const maze = await saved(page);
    expect([0, 1, 2, 3, 4].map((x) => hasWall(maze, x, 1, 0))).toEqual([false, true, true, true, false]);
    expect([0, 2, 3].map((side) => hasWall(maze, 4, 5, side))).toEqual([true, false, true]);
    expect(maze.goals).toContainEqual([5, 5]);

    await page.getByLabel('Speed').selectOption('20');
    await press(page, 'Run');
    const report = await contestIn(maze);
    await shows(page, '.summary', /^finished/);
    await eventually(() => tabled(page)).toEqual([timesOf(report)]);

    // The wall that was drawn is dim until the mouse has seen it.
    expect(await isLightAt(page, 1.5, 2)).toBe(true);
    await page.getByLabel('Time').fill(report.runs[1].startS.toFixed(0));
    for (let step = 0; step < 10; step++) await press(page, 'Step');
    await eventually(() => isPlotted(page)).toEqual([true, true]);
    await page.getByLabel('Time').fill('0.1');
    await press(page, 'Step');
    await shows(page, '#clock', /^0\.2 s/);
    expect([await shows(page, '.summary', 'starting'), await isLightAt(page, 1.5, 2)]).toEqual([
      'starting at 0,0',
      false,
    ]);

    await press(page, 'Flight recorder');
    await shows(page, '.lane b', 'the flight recorder');
    await shows(page, '#clock', '4.9 s');
    await press(page, 'Its map');
    await shows(page, '#maze-name', 'its map');
    await page.getByLabel('Beside it').selectOption('left');

    // None of those has cost the run or its maze, and nor does a reload.
    await page.reload();
    await shows(page, '#contests', 'auto in empty, edited');
    await page.getByLabel('Kept runs').selectOption({ index: 2 });
    await eventually(() => tabled(page)).toEqual([timesOf(report)]);
    expect(await saved(page)).toEqual(maze);
    const trace = await savedBy(page, 'Save the run');
    await choose(page, '#file', 'again.csv', trace);
    await page.getByLabel('Speed').selectOption('20');
    await shows(page, '#standings', 'again.csv');
    await eventually(() => tabled(page)).toEqual([timesOf(report)]);
  });

  test('a drawing outlasts the opening of another maze, and a reload', async () => {
    const page = await withMaze(open, SMALL);
    await press(page, 'Draw');
    await page.mouse.click(...(await pixelOf(page, 5.5, 5.5)));
    const drawing = await saved(page);
    await dropFile(page, 'other.txt', formatMaze(generateMaze(5, 1)));
    await shows(page, '#maze-name', 'other.txt');
    await page.reload();
    await shows(page, '#maze-name', 'other.txt');
    await page.getByLabel('Kept mazes').selectOption({ index: 2 });
    expect([await saved(page), drawing.goals.at(-1)]).toEqual([drawing, [5, 5]]);
  });

  test('two strategies run side by side, stand still while it is paused, and end in a table', async () => {
    const page = await withMaze(open, SMALL);
    await page.setViewportSize({ width: 1024, height: 768 });
    await page.getByLabel('Seed').fill('7');
    await page.getByLabel('Beside it').selectOption('random');
    await page.getByLabel('Speed').selectOption('1');
    await press(page, 'Run');
    await shows(page, '.lane:nth-child(2) .summary', / at \d/);
    await press(page, 'Pause');
    await page.waitForTimeout(1000);
    const aheadS = await page.getByLabel('Time').evaluate(({ max, value }) => max - value);
    expect(aheadS).toBeLessThan(0.7);

    await page.getByLabel('Speed').selectOption('20');
    await press(page, 'Play');
    await shows(page, '#verdict', /^(Winner: (auto|random)|A draw)/);
    const stretch = String.raw`\d+\.\d\d s\d+ cells`;
    expect(await page.locator('#standings tbody tr').allTextContents()).toEqual([
      expect.stringMatching(new RegExp(`^autoFloods.*(${stretch}){5}$`)),
      expect.stringMatching(new RegExp(`^randomDraws.*(${stretch}){5}$`)),
    ]);
    const { route } = planRoute(SMALL, dynamicsOf(MOUSE));
    expect(await page.locator('.best small').first().textContent()).toBe(`${route.length - 1} cells`);
    expect(await isWhole(page, '#standings :is(th, td, caption)')).toBe(true);
    await page.getByLabel('Beside it').selectOption('left');
    expect(await page.locator('.lane h2 b').allTextContents()).toEqual(['auto', 'random']);
    await page.getByLabel('Strategy').selectOption('random');
    await press(page, 'Run');
    await visit(page, 'Console');
    await shows(page, '#log', 'mouse.strategy("random", {seed: 7})');
  });

  test('a trace is replayed, and a file that is no maze is named and loses nothing', async () => {
    const page = await withMaze(open, SMALL);
    const report = await contestIn(SMALL);
    await page
      .locator('#file')
      .setInputFiles({ name: 'run.csv', mimeType: 'text/csv', buffer: Buffer.from(formatTrace(report)) });
    await eventually(() => tabled(page)).toEqual([timesOf(report)]);
    await dropFile(page, '<img src=x>.txt', 'hello');
    await shows(page, '#reply', 'error: <img src=x>.txt: no maze found');
    expect(await saved(page)).toEqual(SMALL);

    await dropFile(page, 'other.txt', formatMaze(generateMaze(6, 4)));
    await shows(page, '#maze-name', 'other.txt');
    await dropFile(page, 'run.csv', formatTrace(report));
    await shows(page, '.summary', 'does not fit this maze');
    expect(await page.isVisible('#standings')).toBe(false);
  });
});
