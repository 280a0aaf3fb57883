import { findInterpreter } from '../../sim/engines/interpreter.ts';
import { findFirmware } from '../../sim/rp2040/firmware.ts';
import { findChromium, findFirefox } from './find-browsers.ts';

/** Ends the run with one plain line of totals. */
export class TotalsReporter {
  onTestRunEnd(modules, unhandledErrors) {
    const states = modules.flatMap((module) => [...module.children.allTests()].map((test) => test.result().state));
    const count = (state) => states.filter((each) => each === state).length;
    const broken = unhandledErrors.length + modules.filter((module) => module.errors().length).length;
    if (!findInterpreter())
      console.log('Tests on the real interpreter were skipped: no espruino-linux on PATH, and no ESPRUINO_BIN.');
    if (!findFirmware())
      console.log('Tests on the emulated RP2040 were skipped: ESPRUINO_RP2040 and RP2040_BOOTROM name no files.');
    if (!findChromium())
      console.log("The studio's tests in a browser were skipped: no chromium on PATH, and no CHROMIUM_BIN.");
    if (!findFirefox())
      console.log("The studio's smoke test in Firefox was skipped: no firefox-esr on PATH, and no FIREFOX_BIN.");
    console.log(`${count('passed')} passed, ${count('failed') + broken} failed, ${count('skipped')} skipped`);
  }
}
