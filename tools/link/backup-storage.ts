// Between a backup's records and the files of a Storage that is at hand, as a simulated board's is.
import { checksumOf } from '../../sim/checksum.ts';
import { RECORD_NAME, type SavedRecord } from './backup-file.ts';
import { fileOf, HEAD } from './backup.ts';

type Files = Record<string, string>;

/** Of each record's two files, the whole one with the higher sequence number. */
export function recordsIn(files: Files): SavedRecord[] {
  const copies = Object.entries(files).flatMap(([file, contents]) => {
    const [head, checksum, sequence, version] = HEAD.exec(contents) ?? [];
    const name = /^(.*)\.[01]$/s.exec(file)?.[1] ?? '';
    if (!head || !RECORD_NAME.test(name) || Number(checksum) !== checksumOf(contents.slice(checksum.length + 1)))
      return [];
    return { sequence: Number(sequence), record: { name, version, data: contents.slice(head.length) } };
  });
  copies.sort((a, b) => a.sequence - b.sequence);
  return [...new Map(copies.map(({ record }) => [record.name, record])).values()];
}

/** Both files of each record, so that neither of an older pair stays in force. */
export const filesOf = (records: SavedRecord[]): Files =>
  Object.fromEntries(
    records.flatMap((record) => [1, 2].map((n) => [`${record.name}.${n % 2}`, fileOf(n, record)])),
  );
