import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeWholeFile } from '../formats/text-file.ts';

const historyFile = (): string =>
  join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'clawmouse', 'history');

/** Newest first. */
export function loadHistory(): string[] {
  try {
    return readFileSync(historyFile(), 'utf8').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

export function saveHistory(lines: string[]): void {
  try {
    writeWholeFile(historyFile(), lines.join('\n'));
  } catch {
    // The prompt works without a history.
  }
}
