// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have.
import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, LAPTOP, startStudio } from '../../support/browser.ts';
import { findFirefox } from '../../support/find-browsers.ts';

test.skipIf(!findFirefox())(
  'in Firefox each panel runs its robot, and what is taught outlasts a reload',
  async () => {
    const browser = await launch({
      browser: 'firefox',
      executablePath: findFirefox(),
      defaultViewport: LAPTOP,
      timeout: 60_000,
    });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const faults = [];
    const press = (selector) => page.locator(selector).click();
    const shows = (selector, wanted) =>
      eventually(() => page.$eval(selector, (each) => each.textContent)).toMatch(wanted);
    page.on('pageerror', (error) => faults.push(error.message));
    await page.goto(await startStudio());

    await shows('.summary', 'fastest route');
    await press('#run');
    await shows('.summary', / at \d/);
    await press('#play');
    await press('#claw-tab');
    await shows('#status', /^ready.*claw at/);
    await press('#fetch');
    await shows('#results', /in the claw|delivered/);
    await press('#stop');
    await shows('#status', /^alarm 1/);
    await press('#console-tab');
    await page.type('#prompt', 'arm.teach("perch")\n');
    await shows('#log', /perch"\)ok/);
    await press('#arm-tab');
    await shows('#taught', 'perch');
    await page.reload();
    await shows('#taught', 'perch');
    expect(faults).toEqual([]);
  },
);
