import type { Store } from '../ports/system.ts';
import type { Faults } from './faults.ts';
import { ChipRefusal } from './timers.ts';

const HEADER_BYTES = 32;
const LONGEST_NAME = 28;

/** Thrown out of the write during which `powerCutAfterBytes` runs out. */
export class PowerCut extends Error {
  override name = 'PowerCut';
}

/** The flash that a file takes: a header, and its data in whole words. */
export function storedBytes(length: number): number {
  return HEADER_BYTES + Math.ceil(length / 4) * 4;
}

export function createMockStore(capacityBytes: number, faults: Faults): Store {
  const files = new Map<string, string>();
  return {
    read: (name) => files.get(name),
    write(name, data) {
      if (name.length < 1 || name.length > LONGEST_NAME) {
        throw new ChipRefusal(`a file's name has 1 to ${LONGEST_NAME} characters`);
      }
      if (/[\u0100-\uffff]/.test(data)) throw new ChipRefusal('each character of a file must fit one byte');
      if (!data) return false;
      // Espruino erases the old file before it looks for room.
      files.delete(name);
      const used = [...files.values()].reduce((sum, file) => sum + storedBytes(file.length), 0);
      if (faults.storeFull || used + storedBytes(data.length) > capacityBytes) return false;
      const written = faults.powerCutAfterBytes ?? Infinity;
      if (written < data.length) {
        faults.powerCutAfterBytes = undefined;
        files.set(name, data.slice(0, written).padEnd(data.length, '\xff'));
        throw new PowerCut(`the power failed after ${written} bytes of ${name}`);
      }
      if (faults.powerCutAfterBytes !== undefined) faults.powerCutAfterBytes -= data.length;
      files.set(name, data);
      return true;
    },
    erase: (name) => void files.delete(name),
  };
}
