import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { writeWholeFile } from '../formats/text-file.ts';
import { inPackage } from '../paths.ts';

const MOST_ENTRIES = 200;

/** Changes with the firmware, the build's own code and package.json. */
function keyOf(input: string): string {
  // Tests run the build from its source and the command line runs it compiled, and the two share their bundles.
  const own = ['tools/build', 'tools/lint', 'dist/tools/build', 'dist/tools/lint']
    .map((folder) => inPackage(folder))
    .filter((folder) => existsSync(folder));
  const hash = createHash('sha256')
    .update(input)
    .update(readFileSync(inPackage('package.json')));
  for (const folder of [inPackage('firmware'), inPackage('hal'), ...own]) {
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
      if (/\.[jt]s$/.test(name)) hash.update(name).update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest('hex');
}

function prune(folder: string): void {
  const entries = readdirSync(folder).map((name) => join(folder, name));
  if (entries.length <= MOST_ENTRIES) return;
  entries.sort((a, b) => statSync(a).mtimeMs - statSync(b).mtimeMs);
  for (const entry of entries.slice(0, MOST_ENTRIES / 2)) rmSync(entry);
}

/** A build takes seconds, so its result is kept in the user's cache folder. */
export async function cached<T>(input: string, make: () => Promise<T>): Promise<T> {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'clawmouse', 'bundles');
  const file = join(folder, `${keyOf(input)}.json`);
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as T;
  } catch {
    // Not built yet.
  }
  const value = await make();
  try {
    writeWholeFile(file, JSON.stringify(value));
    prune(folder);
  } catch {
    // Without a cache the next run is only slower.
  }
  return value;
}
