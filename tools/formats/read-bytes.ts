import { closeSync, openSync, readSync } from 'node:fs';
import { causeOf, InputError } from '../errors.ts';
import { LARGEST_FILE_MB } from './limits.ts';

/** Reads into a buffer of the largest size, since a pipe or a device has no size to ask for. */
export function readBytes(path: string): Buffer {
  const room = Buffer.allocUnsafe(LARGEST_FILE_MB * 2 ** 20 + 1);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    for (let total = 0; total < room.length;) {
      const count = readSync(descriptor, room.subarray(total));
      if (!count) return Buffer.from(room.subarray(0, total));
      total += count;
    }
    throw new Error(`it is larger than ${LARGEST_FILE_MB} MB`);
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
