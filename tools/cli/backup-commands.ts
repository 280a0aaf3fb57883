import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { causeOf, InputError, JobError } from '../errors.ts';
import { formatBackup, readBackupFile, type SavedRecord } from '../link/backup-file.ts';
import { readRecords, restoreRecords } from '../link/backup.ts';
import type { Link } from '../link/link.ts';
import { copyRecordsAside, makeSafetyCopy } from '../link/safety-copy.ts';
import { shown } from '../link/text.ts';
import { baudOption, connect, portOption, type LinkOptions } from './connect.ts';
import { jsonOption, output, type Shared } from './options.ts';
import { atStake, forceOption, writeKeepingOld } from './output-file.ts';

type BackupOptions = LinkOptions & { force?: boolean };

const listed = (names: string[]): string => names.map((name) => shown(name)).join(', ') || 'no records';

function report(options: Shared, file: string, port: string, records: SavedRecord[], sentence: string): void {
  const summary = records.map(({ name, version, data }) => ({ name, version, bytes: data.length }));
  output(
    options,
    { file, port, records: summary },
    () => `${sentence}: ${listed(records.map(({ name }) => name))}`,
  );
}

/** The names of the records in the file that a backup would replace. */
function recordsAtStake(file: string): string[] {
  if (!atStake(file)) return [];
  try {
    return readBackupFile(file).map(({ name }) => name);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${file} exists, and is not a backup; name another file, or replace it with --force`);
  }
}

async function backup(file: string, options: BackupOptions): Promise<void> {
  const earlier = options.force ? [] : recordsAtStake(file);
  const { port, link } = await connect(options);
  const { records, spoilt } = await readRecords(link).finally(link.close);
  if (spoilt.length) console.error(`warning: left out, as neither file is a whole record: ${listed(spoilt)}`);
  if (!records.length && existsSync(file))
    throw new JobError(`the board on ${port} holds no records, so ${file} is left as it was`);
  const lacking = earlier.filter((name) => !records.some((record) => record.name === name));
  if (lacking.length) {
    throw new JobError(
      `${file} holds what the board lacks: ${listed(lacking)}; name another file, or replace it with --force`,
    );
  }
  writeKeepingOld(file, formatBackup(records));
  report(options, file, port, records, `copied from ${port} to ${file}`);
}

async function keepRecords(link: Link, { force }: BackupOptions): Promise<void> {
  const note = await (force ? makeSafetyCopy : copyRecordsAside)(link).catch((error: unknown) => {
    link.ended.throwIfAborted();
    throw new JobError(
      `nothing was restored, as no copy could be made of the board's records: ${causeOf(error)}; --force does without`,
    );
  });
  if (note) console.error(note);
}

async function restore(file: string, options: BackupOptions): Promise<void> {
  const records = readBackupFile(file);
  const { port, link } = await connect(options);
  try {
    await keepRecords(link, options);
    await restoreRecords(link, records);
  } finally {
    link.close();
  }
  report(options, file, port, records, `restored from ${file} to ${port}, and read back`);
}

export function addBackupCommands(program: Command): void {
  for (const [name, action, description, forced] of [
    [
      'backup',
      backup,
      "copy a board's map, calibration, poses and other records to a file",
      'replace the file, whatever it holds',
    ],
    [
      'restore',
      restore,
      'stop the robot, and put the records of a backup on its board',
      "go on even if the board's own records cannot be copied first",
    ],
  ] as const) {
    program
      .command(name)
      .description(description)
      .argument('<file>', 'the backup')
      .addOption(forceOption(forced))
      .addOption(portOption())
      .addOption(baudOption())
      .addOption(jsonOption())
      .action(action);
  }
}
