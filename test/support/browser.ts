import { readFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';
import { routesFor } from '../../tools/studio/api.ts';
import { serveStudio } from '../../tools/studio/server.ts';
import { findChromium } from './find-browsers.ts';

export const LAPTOP = { width: 1366, height: 768 };
export const TABLET = { width: 768, height: 1024 };
/** WebGL without a graphics card, for the arm alone: it slows every other canvas. */
export const WEBGL = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'];

/** For each test's window, Chromium would start one process for the address bar, and one to spare. */
const NEEDLESS = 'WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
/** Our list replaces Playwright's, which also keeps Chromium off the network. */
const ONLINE = 'OptimizationHints,NetworkTimeServiceQuerying,MediaRouter,AimEnabled,PreconnectToSearch';
const SWITCHES = ['--disable-quic', `--disable-features=${NEEDLESS},${ONLINE},PaintHolding`];

/** Long enough for a bundle to be built on a loaded machine. */
const PATIENCE_MS = 60_000;

/** The studio on a free port, until the test ends. */
export async function startStudio(rigs = {}) {
  const { url, server } = await serveStudio(routesFor(rigs), 0);
  onTestFinished(() => server.close().closeAllConnections());
  return url;
}

/** With no graphics card, 60 frames a second would take most of a processor. */
function drawLessOften() {
  const request = globalThis.requestAnimationFrame;
  globalThis.requestAnimationFrame = (draw) => setTimeout(() => request(draw), 25);
}

/** Tests that are given `open(panel)`, which fails the test if the page throws or asks anything of another host. */
export function inChromium(title, tests, args = ['--disable-gpu', '--disable-software-rasterizer']) {
  describe.skipIf(!findChromium())(`${title}, in Chromium`, () => {
    let browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath: findChromium(), args: [...SWITCHES, ...args] });
    });
    afterAll(() => browser.close());

    tests(async (panel, { rigs = {}, viewport = LAPTOP, prepare = async () => {} } = {}) => {
      const url = await startStudio(rigs);
      const context = await browser.newContext({ viewport });
      const page = await context.newPage();
      const faults = [];
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('pageerror', (error) => faults.push(error.stack));
      page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
      page.on('request', (request) => request.url().includes(url) || faults.push(request.url()));
      onTestFinished(async () => {
        await context.close();
        expect(faults).toEqual([]);
      });
      await page.addInitScript(drawLessOften);
      await prepare(page);
      await page.goto(`${url}#${panel}`);
      return page;
    });
  });
}

/** As `prepare`, it makes the page's clock, and so its simulations, go five times as fast. */
export const hurry = (page) =>
  page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 5 * now();
  });

/** Waits until the first match shows this text, and returns all of its text. */
export async function shows(page, selector, wanted) {
  const read = () => page.locator(selector).first().textContent();
  await expect.poll(read, { timeout: PATIENCE_MS, interval: 50 }).toMatch(wanted);
  return read();
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

export async function drag(page, [fromX, fromY], [toX, toY]) {
  await page.mouse.move(fromX, fromY);
  await page.mouse.down();
  await page.mouse.move(toX, toY, { steps: 6 });
  await page.mouse.up();
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function typeAtConsole(page, line) {
  await page.getByLabel('Command').fill(line);
  await page.keyboard.press('Enter');
}

export const visit = (page, name) => page.getByRole('tab', { name }).click();

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 50 });

/** The text of the file that this button saves. */
export async function savedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await download.path(), 'utf8');
}

export const choose = (page, selector, name, text) =>
  page.locator(selector).setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Whether all of its text is on the screen. */
export const isWhole = (page, selector) =>
  page.locator(selector).evaluateAll(
    (all) =>
      all.every((each) => {
        const { right, bottom } = each.getBoundingClientRect();
        const isInside = right <= globalThis.innerWidth && bottom <= globalThis.innerHeight;
        return isInside && each.scrollHeight <= each.clientHeight + 1 && each.scrollWidth <= each.clientWidth + 1;
      }) && all.length > 0,
  );
