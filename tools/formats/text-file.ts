import { mkdirSync, statSync, writeFileSync, type BigIntStats } from 'node:fs';
import { dirname } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import writeFileAtomic from 'write-file-atomic';
import { causeOf, InputError } from '../errors.ts';
import { readBytes } from './read-bytes.ts';

export const NOT_UTF8 = 'this text is not UTF-8; save the file as UTF-8';

/** Bytes of another encoding decode to U+FFFD, and UTF-16 that has no byte-order mark decodes to zeros. */
export const isUndecoded = (text: string): boolean => /[\0\ufffd]/.test(text);

/** Text with `\n` line ends, and without what an editor, DOS or Markdown put around it. */
export function decodeText(bytes: Buffer): string {
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n');
  const unended = text.endsWith('\x1a') ? text.slice(0, -1) : text;
  return unended.replace(/^\ufeff+|^[\t \xa0]*```\w*[\t \xa0]*$/gm, '');
}

export function readTextFile(path: string): string {
  const text = decodeText(readBytes(path));
  if (text.includes('\0')) throw new InputError(`${path}:${lineAt(text, text.indexOf('\0'))}: ${NOT_UTF8}`);
  return text;
}

/** Text from a web page has no-break spaces. */
export const withPlainSpaces = (text: string): string => text.replace(/[^\S\n\t ]/g, ' ');

/** Nothing is left but its line ends, so that later lines keep their numbers. */
export const blanked = (text: string): string => text.replace(/[^\n]+/g, ' ');

export function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

export interface Line {
  text: string;
  number: number;
}

/** The lines that are not blank, without their trailing space. */
export function* linesOf(text: string): Generator<Line> {
  for (let [start, number] = [0, 1]; start < text.length; number++) {
    const end = text.indexOf('\n', start) + 1 || text.length;
    const line = text.slice(start, end).trimEnd();
    if (line) yield { text: line, number };
    start = end;
  }
}

/** A little of a user's text, for a message. */
export const quoted = (text: string): string => JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

export function statusOf(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Whether both exist and are one file, by whatever links. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statusOf(one), statusOf(other)];
  return !!a && !!b && a.isFile() && a.dev === b.dev && a.ino === b.ino;
}

export function checkNotInput(path: string, inputs: (string | undefined)[]): void {
  if (inputs.some((input) => input && isSameFile(input, path)))
    throw new InputError(`${path} is the input; choose another name for the output`);
}

/** Writes the whole file or none of it, and never over the command's own input. */
export function writeWholeFile(path: string, contents: string | Buffer, ...inputs: (string | undefined)[]): void {
  checkNotInput(path, inputs);
  try {
    // A pipe or a device is written to, and not replaced.
    if (statusOf(path)?.isFile() === false) return writeFileSync(path, contents);
    mkdirSync(dirname(path), { recursive: true });
    // The library's own write takes a part for the whole when the disk fills up.
    writeFileAtomic.sync(path, '', { tmpfileCreated: (draft) => writeFileSync(draft, contents) });
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
