import { causeOf } from '../errors.ts';
import { writeWholeFile } from '../formats/text-file.ts';
import { inState } from '../paths.ts';
import { checksumOfRecords, formatBackup } from './backup-file.ts';
import { readRecords } from './backup.ts';
import type { Link } from './link.ts';

/** The copy is named by its checksum, so a later one of a board that has lost records cannot replace it. */
export async function copyRecordsAside(link: Link): Promise<string | undefined> {
  const { records } = await readRecords(link);
  if (!records.length) return undefined;
  const file = inState('backups', `${checksumOfRecords(records)}.json`);
  writeWholeFile(file, formatBackup(records));
  return `the board's records are copied to ${file}`;
}

/** An upload makes Storage compact, and a cable pulled just then can cost every record. Returns what to tell the user. */
export async function makeSafetyCopy(link: Link): Promise<string | undefined> {
  try {
    return await copyRecordsAside(link);
  } catch (error) {
    link.ended.throwIfAborted();
    return `warning: no copy was made of the board's records: ${causeOf(error)}`;
  }
}
