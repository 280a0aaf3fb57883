import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of Espruino's Linux build, if this machine has it. */
export function findInterpreter(): string | undefined {
  const name = process.env.ESPRUINO_BIN || 'espruino-linux';
  const folders = name.includes('/') ? [''] : (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => resolve(join(folder, name))).find(isProgram);
}
