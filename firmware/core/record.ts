import type { Store } from '../../hal/ports/system.ts';
import type { Job } from './jobs.ts';

export type Checksum = (data: string) => number;

/** Something stored on the board, in a format with a version. */
export interface StoredRecord {
  /** The last that was saved whole, unless it is of another version. */
  load(): string | undefined;
  save(data: string): void;
  /** The first half of that. The job that it returns is the writing. */
  saving(data: string, then?: Job): Job;
  /** Why the last `load` or `save` did not work, if it did not. */
  trouble?: string;
}

/**
 * A power cut can spoil the file being written, so two files, NAME.0 and NAME.1, take turns.
 * Each holds "CRC SEQUENCE VERSION DATA". The CRC-32 is of all that follows its space.
 */
export function openRecord(store: Store, checksum: Checksum, name: string, version: number): StoredRecord {
  let sequence = 0;
  let isForeign = false;

  const record: StoredRecord = {
    load() {
      let data: string | undefined;
      [0, 1].forEach((slot) => {
        const file = store.read(`${name}.${slot}`) || '';
        const fields = file.slice(0, 40).split(' ');
        const body = file.slice(fields[0].length + 1);
        if (!body || fields[0] !== '' + checksum(body) || JSON.parse(fields[1]) <= sequence) return;
        sequence = JSON.parse(fields[1]) as number;
        isForeign = fields[2] !== '' + version;
        data = isForeign ? undefined : body.slice(fields[1].length + fields[2].length + 2);
        record.trouble = isForeign ? `the stored ${name} is of version ${fields[2]}, and is left alone` : undefined;
      });
      return data;
    },
    save: (data) => void record.saving(data)(),
    saving(data, then) {
      const body = `${sequence + 1} ${version} ${data}`;
      const file = checksum(body) + ' ' + body;
      return () => {
        if (isForeign) return then;
        const saved = store.write(`${name}.${(sequence + 1) & 1}`, file);
        if (saved) sequence++;
        record.trouble = saved ? undefined : `no room in Storage for the ${name}`;
        return then;
      };
    },
  };
  return record;
}
