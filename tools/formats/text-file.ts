import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, InputError } from '../errors.ts';

const LARGEST_BYTES = 4 * 1024 * 1024;

function encodingOf(bytes: Buffer): string {
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] && bytes[1] === 0)) return 'utf-16le';
  if ((bytes[0] === 0xfe && bytes[1] === 0xff) || (bytes[0] === 0 && bytes[1])) return 'utf-16be';
  return 'utf-8';
}

export function readBytes(path: string): Buffer {
  try {
    if (statSync(path).size > LARGEST_BYTES) throw new Error('it is larger than 4 MB');
    return readFileSync(path);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

/** Text with `\n` line ends, whatever its encoding and byte-order mark. */
export function decodeText(bytes: Buffer): string {
  let text: string;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    text = new TextDecoder('windows-1252').decode(bytes);
  }
  return text.replace(/\r\n?/g, '\n');
}

export function readTextFile(path: string): string {
  return decodeText(readBytes(path));
}

/** Writes the whole file or none of it, and never over the command's own input. */
export function writeWholeFile(path: string, contents: string | Buffer, ...inputs: (string | undefined)[]): void {
  const isOutput = (input?: string): boolean =>
    !!input && existsSync(input) && realpathSync(input) === realpathSync(path);
  if (existsSync(path) && inputs.some(isOutput)) {
    throw new InputError(`${path} is the input; choose another name for the output`);
  }
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomic.sync(path, contents);
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
