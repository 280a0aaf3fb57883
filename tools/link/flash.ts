import { crc32 } from 'node:zlib';
import { BOARDS } from '../../board-profiles/boards/index.ts';
import type { BoardProfile } from '../../board-profiles/boards/profile.ts';
import { storedBytes } from '../../hal/mock/store.ts';
import { JobError } from '../errors.ts';
import type { Link } from './link.ts';

/** Espruino runs this file at power-up. No other file in Storage is touched. */
const BOOT_FILE = '.bootcde';
const STORAGE = 'require("Storage")';
/** The version whose dialect and timers the firmware is checked against. */
const LEAST_VERSION = [2, 29];
const UPLOAD_TRIES = 3;

const checksumOf = (image: string): number => crc32(Buffer.from(image, 'latin1'));

async function checkIdentity(link: Link, profile: BoardProfile): Promise<void> {
  const [name, version] = (await link.ask('[process.env.BOARD,process.env.VERSION]')) as string[];
  if (name !== profile.espruinoName) {
    const known = Object.values(BOARDS).find((board) => board.espruinoName === name);
    const advice = known ? `pass --board ${known.name}` : 'clawmouse has no profile for it';
    throw new JobError(`wrong board: the bundle is for ${profile.name}, and this board is ${name}; ${advice}`);
  }
  const [major, minor] = String(version).split('v').map(parseFloat);
  if (!(major > LEAST_VERSION[0] || (major === LEAST_VERSION[0] && minor >= LEAST_VERSION[1]))) {
    throw new JobError(`the board runs Espruino ${version}; update it to ${LEAST_VERSION.join('v')} or later`);
  }
}

/** The old program's bytes, and those of erased files, can be had again. */
async function checkRoom(link: Link, bytes: number): Promise<void> {
  const stats = (await link.ask(`${STORAGE}.getStats()`)) as { freeBytes: number; trashBytes: number };
  const oldBytes = (await link.ask(`(${STORAGE}.read("${BOOT_FILE}")||"").length`)) as number;
  const room = stats.freeBytes + stats.trashBytes + (oldBytes && storedBytes(oldBytes));
  if (storedBytes(bytes) <= room) return;
  throw new JobError(
    `the bundle is too large: it needs ${storedBytes(bytes)} bytes of Storage, and ${room} are free; erase files on the board, or leave parts out of the rig`,
  );
}

/** An exception would swallow the end of the answer, so it is caught and printed. */
async function runQuietly(link: Link, statement: string): Promise<string> {
  return link.run(`try{${statement}}catch(e){print("Failed: "+e)}`);
}

async function upload(link: Link, image: string, onProgress: (fraction: number) => void): Promise<void> {
  const steps = link.uploadSteps(BOOT_FILE, image);
  let sent = 0;
  try {
    for (const step of steps) {
      const failure = /Failed: (.*)/.exec(await runQuietly(link, step));
      if (failure) throw new JobError(`the board said: ${failure[1]}`);
      onProgress(++sent / steps.length);
    }
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    const percent = Math.floor((100 * sent) / steps.length);
    throw new JobError(
      `the upload was cut off at ${percent}%: ${error.message}. The robot will not start until you flash again`,
    );
  }
}

async function verify(link: Link, image: string): Promise<void> {
  const [wanted, stored] = [
    checksumOf(image),
    Number(await link.ask(`E.CRC32(${STORAGE}.read("${BOOT_FILE}"))`)) >>> 0,
  ];
  if (stored === wanted) return;
  await runQuietly(link, `${STORAGE}.erase("${BOOT_FILE}")`);
  throw new JobError(
    `the upload was damaged: its checksum is ${stored.toString(16)}, not ${wanted.toString(16)}. It has been erased; flash again`,
  );
}

/**
 * A noisy line loses or changes bytes. Flash memory cannot be written over, so each try begins the file afresh.
 * The first failure is the one reported, as it may cause the rest.
 */
async function store(link: Link, image: string, onProgress: (fraction: number) => void): Promise<void> {
  const failures: JobError[] = [];
  while (failures.length < UPLOAD_TRIES) {
    try {
      await upload(link, image, onProgress);
      return await verify(link, image);
    } catch (error) {
      if (!(error instanceof JobError)) throw error;
      failures.push(error);
    }
  }
  throw failures[0];
}

/** Checks the board, stores the bundle, reads its checksum back and starts it. Returns the checksum. */
export async function flash(
  link: Link,
  profile: BoardProfile,
  image: string,
  onProgress: (fraction: number) => void,
): Promise<number> {
  await checkIdentity(link, profile);
  await checkRoom(link, image.length);

  // A watchdog cannot be switched off, and the old tick that feeds it is about to go. Espruino takes over.
  await runQuietly(link, 'if(global.stop)stop();if(global.busy)E.enableWatchdog(8,true)');
  await link.restart('reset()');
  await store(link, image, onProgress);
  await link.restart('load()');
  if ((await link.ask('typeof busy')) !== 'function') {
    throw new JobError('the bundle is stored but did not start; type load() in a serial terminal to see why');
  }
  return checksumOf(image);
}
