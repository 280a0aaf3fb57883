import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (...names) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const findChromium = () =>
  process.env.CHROMIUM_BIN || onPath('chromium', 'chromium-browser', 'google-chrome');
export const findFirefox = () => process.env.FIREFOX_BIN || onPath('firefox-esr', 'firefox');
