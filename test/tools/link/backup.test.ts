import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildRig } from '../../../tools/build/build.ts';
import { formatBackup, readBackupFile } from '../../../tools/link/backup-file.ts';
import { readRecords, restoreRecords } from '../../../tools/link/backup.ts';
import { openLink } from '../../../tools/link/link.ts';
import { loadRig } from '../../../tools/rig/load.ts';
import { clawmouse } from '../../support/cli.ts';
import { interpreter, serveInterpreter } from '../../support/interpreter.ts';
import { filesIn, putFiles, recordFile } from '../../support/records.ts';
import { scratchFile, scratchFolder } from '../../support/scratch.ts';

const EVERY_BYTE = Buffer.from(Array.from({ length: 512 }, (_, i) => i % 256)).toString('latin1');
const ODD_NAME = '");x=1;("\n\x03\\\xe9$&';
const record = (name, data, version = '1') => ({ name, version, data });

async function boardWith(files, meddle) {
  const board = await serveInterpreter(meddle);
  putFiles(board.folder, files);
  return board;
}

async function linkTo({ port }) {
  const link = await openLink(port, 9600);
  onTestFinished(link.close);
  return link;
}

describe.skipIf(!interpreter)('on the real interpreter', () => {
  test('the records in force go from a board with no program to another, whatever their names and bytes', async () => {
    const from = await boardWith({
      'map.0': recordFile('new', 10),
      'map.1': recordFile('old', 9),
      [`${ODD_NAME}.0`]: recordFile('torn', 4, 7).slice(0, -1) + '\xff',
      [`${ODD_NAME}.1`]: recordFile(EVERY_BYTE, 3, 7),
      'notes.0': 'not a record',
    });
    const file = join(scratchFolder(), 'robot.json');
    const saved = await clawmouse(['backup', file, '--port', from.port]);
    expect([saved.status, saved.stderr]).toEqual([
      0,
      'warning: left out, as neither file is a whole record: notes\n',
    ]);
    expect(readBackupFile(file)).toEqual([record(ODD_NAME, EVERY_BYTE, '7'), record('map', 'new')]);
    expect(from.heard.join('')).not.toMatch(/write|erase|stop|reset/);

    const kept = { 'map.0': recordFile('theirs', 41), 'tuning.1': recordFile('marks') };
    const to = await boardWith(kept);
    const restored = await clawmouse(['restore', file, '--port', to.port, '--json']);
    expect([restored.status, JSON.parse(restored.stdout).records[1]]).toEqual([
      0,
      { name: 'map', version: '1', bytes: 3 },
    ]);
    expect(filesIn(to.folder)).toEqual({
      ...kept,
      [`${ODD_NAME}.1`]: recordFile(EVERY_BYTE, 1, 7),
      'map.1': recordFile('new', 43),
    });
  });

  test('a restore stops the robot before it writes, and the firmware then has the records', async () => {
    const board = await boardWith({ '.bootcde': (await buildRig(loadRig('servos', 'linux'))).image });
    const link = await linkTo(board);
    await restoreRecords(link, [record('tuning', 'later', '2')]);
    expect(board.heard.join('')).toMatch(/stop\(\)[^]*reset\(\)[^]*write\(/);
    expect(await link.run('status()')).toMatch(/^ready.*the stored tuning is of version 2/);
  });

  test('a restore that is cut off says so, and leaves the old record in force', async () => {
    const board = await boardWith({ 'map.1': recordFile('old') }, (text, socket) =>
      text.includes('),384)') ? (socket.destroy(), '') : text,
    );
    await expect(restoreRecords(await linkTo(board), [record('map', EVERY_BYTE)])).rejects.toThrow(
      /stopped at map, after 0 of 1 records: the link .* was cut.*restore again/,
    );
    expect(filesIn(board.folder)['map.0']).toMatch(/\xff{100}$/);
    expect((await readRecords(await linkTo(board))).records).toEqual([record('map', 'old')]);
  });

  test('a restore for which Storage has no room writes nothing', async () => {
    const board = await boardWith({}, (text) => text.replace('getStats()', 'x||{freeBytes:99,trashBytes:0}'));
    await expect(restoreRecords(await linkTo(board), [record('a', 'x'), record('b', EVERY_BYTE)])).rejects.toThrow(
      /need \d+ bytes of Storage, and 99 are free/,
    );
    expect(filesIn(board.folder)).toEqual({});
  });

  test('a record that the robot writes over while it is read is read again', async () => {
    let writes = 1;
    const write = `require("Storage").write("map.1",${JSON.stringify(recordFile('newer', 3))})\n`;
    const board = await boardWith({ 'map.1': recordFile('old') }, (text) =>
      text.includes('substr(0,384)') && writes-- > 0 ? write + text : text,
    );
    expect((await readRecords(await linkTo(board))).records).toEqual([record('map', 'newer')]);
  });

  test.each([
    ['is cut off', { 'map.1': recordFile('new') }, /was cut; check the cable/],
    ['finds no records', {}, /holds no records, so .* is left as it was/],
  ])('a backup that %s leaves the earlier one as it was', async (_, files, message) => {
    const board = await boardWith(files, (text, socket) =>
      text.includes('substr(0,384)') ? (socket.destroy(), '') : text,
    );
    const earlier = formatBackup([record('map', 'earlier')]);
    const file = scratchFile('robot.json', earlier);
    const { status, stderr } = await clawmouse(['backup', file, '--port', board.port]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect([readFileSync(file, 'utf8'), readdirSync(dirname(file))]).toEqual([earlier, ['robot.json']]);
  });

  test.each([
    ['a rig', '{"kind": "arm"}', 2, 'is not a backup'],
    ['a backup that holds more', formatBackup([record('map', 'a'), record('teaching', 'b')]), 1, 'lacks: teaching'],
  ])('a backup takes the place of %s only with --force', async (_, text, status, message) => {
    const { port } = await boardWith({ 'map.1': recordFile('new') });
    const file = scratchFile('robot.json', text);
    const args = ['backup', file, '--port', port];
    expect(await clawmouse(args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(readFileSync(file, 'utf8')).toBe(text);
    expect((await clawmouse([...args, '--force'])).status).toBe(0);
    expect(readBackupFile(file)).toEqual([record('map', 'new')]);
  });

  test('a backup keeps a copy of the earlier one, which may hold more poses', async () => {
    const { port } = await boardWith({ 'teaching.1': recordFile('one pose') });
    const file = scratchFile('robot.json', formatBackup([record('teaching', 'ten poses')]));
    const { stderr } = await clawmouse(['backup', file, '--port', port]);
    expect(readBackupFile(/is kept in (.*)/.exec(stderr)[1])).toEqual([record('teaching', 'ten poses')]);
    expect(readBackupFile(file)).toEqual([record('teaching', 'one pose')]);
  });

  test('a restore first copies the poses that were taught since, and writes nothing if it cannot', async () => {
    const files = { 'teaching.1': recordFile('taught since') };
    const board = await boardWith(files);
    const file = scratchFile('robot.json', formatBackup([record('teaching', 'old')]));
    const args = ['restore', file, '--port', board.port];
    const refused = await clawmouse(args, { env: { ...process.env, XDG_STATE_HOME: file } });
    expect([refused.status, filesIn(board.folder)]).toEqual([1, files]);
    const { status, stderr } = await clawmouse(args);
    expect([status, readBackupFile(/copied to (.*)/.exec(stderr)[1])]).toEqual([
      0,
      [record('teaching', 'taught since')],
    ]);
  });

  test('a damaged backup is refused before the board hears anything', async () => {
    const { port, heard } = await serveInterpreter();
    const text = formatBackup([record('a', 'first'), record('b', 'second')]).replace('second', 'secund');
    const { status, stderr } = await clawmouse(['restore', scratchFile('robot.json', text), '--port', port]);
    expect([status, stderr, heard]).toEqual([2, expect.stringMatching(/robot.json:\d+: checksum/), []]);
  });
});
