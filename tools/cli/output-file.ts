// How a command's output meets a file that is there already.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { crc32 } from 'node:zlib';
import { Option } from 'commander';
import { printable } from '../draw/printable.ts';
import { causeOf, InputError } from '../errors.ts';
import { checkNotInput, statusOf, writeWholeFile } from '../formats/text-file.ts';
import { inState } from '../paths.ts';

type Inputs = (string | undefined)[];

/** A drawing, a trace and a bundle each begin in a way of their own. */
const HEAD_BYTES = 8;

export const forceOption = (help: string): Option => new Option('--force', help);

/** What writing these contents there would destroy, if anything. */
export function atStake(path: string, contents: string | Buffer = ''): Buffer | undefined {
  if (!statusOf(path)?.isFile()) return undefined;
  try {
    const old = readFileSync(path);
    return old.length && !old.equals(Buffer.from(contents)) ? old : undefined;
  } catch (error) {
    throw new InputError(`cannot write ${path}: ${causeOf(error)}`);
  }
}

/** For a file that may hold someone's work: what it held is first copied aside, under its checksum. */
export function writeKeepingOld(path: string, contents: string | Buffer, ...inputs: Inputs): void {
  checkNotInput(path, inputs);
  const old = atStake(path, contents);
  if (!old) return writeWholeFile(path, contents);
  const copy = inState('replaced', crc32(old).toString(16), basename(path));
  writeWholeFile(copy, old);
  writeWholeFile(path, contents);
  console.error(printable(`note: what ${path} held is kept in ${copy}`));
}

/** For what a command can make again. It takes the place of its like, and anything else is copied aside. */
export function writeProduct(path: string, contents: string | Buffer, ...inputs: Inputs): void {
  const head = Buffer.from(contents).subarray(0, HEAD_BYTES);
  const isItsLike = atStake(path)?.subarray(0, HEAD_BYTES).equals(head);
  (isItsLike ? writeWholeFile : writeKeepingOld)(path, contents, ...inputs);
}
