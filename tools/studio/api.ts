// What the page asks of the server. Nothing here runs a bundle, writes a user's file, or reads one that a request names.
import { z } from 'zod';
import { sceneSchema } from '../../board-profiles/scene-schema.ts';
import { LARGEST_SIDE } from '../../firmware/maze/map.ts';
import type { Maze } from '../../sim/worlds/maze.ts';
import { buildRig } from '../build/build.ts';
import { fittedToBoard } from '../build/memory.ts';
import { InputError } from '../errors.ts';
import { parseJsonFile } from '../formats/json-file.ts';
import { decodeMaze } from '../formats/maze-file.ts';
import { formatMaze } from '../formats/maze-text.ts';
import { decodeText } from '../formats/text-file.ts';
import { looksLikeTrace, parseTrace } from '../formats/trace.ts';
import { formatBackup, parseBackup } from '../link/backup-file.ts';
import { filesOf, recordsIn } from '../link/backup-storage.ts';
import { generateMaze, SMALLEST_SIDE } from '../maze/generate.ts';
import { loadRig, SHIPPED_RIGS } from '../rig/load.ts';
import { checkStart } from '../runs/contest.ts';
import type { BuiltRig, Kind, OpenedFile, PlainMaze } from './protocol.ts';

/** Its result is sent as JSON. */
export type Route = (query: Record<string, string>, body: Buffer) => unknown;

const cell = z.tuple([z.int(), z.int()]);
const side = z.int().min(1).max(LARGEST_SIDE);
const plainMaze = z
  .object({ width: side, height: side, walls: z.array(z.int().min(0).max(15)), start: cell, goals: z.array(cell) })
  .refine(({ width, height, walls }) => walls.length === width * height, 'there must be walls for each cell');
const mazeWish = z.object({
  side: z.coerce.number().int().min(SMALLEST_SIDE).max(LARGEST_SIDE),
  seed: z.coerce.number().int().min(0).max(999_999_999),
});

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  if (error) throw new InputError(error.issues.map(({ path, message }) => [...path, message].join(': '))[0]);
  return data;
}

const plain = (maze: Maze): PlainMaze => ({ ...maze, walls: [...maze.walls] });

function mazeIn(name: string, bytes: Buffer, text: string, notes: string[]): Maze {
  try {
    return decodeMaze(bytes, name, (note) => notes.push(note));
  } catch (error) {
    // A maze can be CSV too, but such a file is more likely a trace, whose parser will say what it lacks.
    if (/\.csv$/i.test(name)) parseTrace(text, name);
    throw error;
  }
}

function openFile(name: string, bytes: Buffer): OpenedFile {
  const text = decodeText(bytes);
  if (looksLikeTrace(text)) return { trace: parseTrace(text, name) };
  const notes: string[] = [];
  const maze = mazeIn(name, bytes, text, notes);
  checkStart(maze, `${name}: `);
  return { maze: plain(maze), notes };
}

function valueIn(body: Buffer, what: string): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    throw new InputError(`${what} is not in JSON`);
  }
}

function backupText(body: Buffer): string {
  const records = recordsIn(checked(z.record(z.string(), z.string()), valueIn(body, 'the Storage')));
  if (!records.length) throw new InputError('the robot has stored nothing to save');
  return formatBackup(records);
}

function mazeText(body: Buffer): string {
  const maze = checked(plainMaze, valueIn(body, 'the maze'));
  return formatMaze({ ...maze, walls: Uint8Array.from(maze.walls) });
}

/**
 * By method and path. A kind with no file in `ownRigs` gets the shipped rig. A rig is read anew each time, so that
 * reloading the page shows a change to it.
 */
export function routesFor(ownRigs: Partial<Record<Kind, string>>): Map<string, Route> {
  async function built(file: string): Promise<BuiltRig> {
    const rig = fittedToBoard(loadRig(file));
    return { rig, code: (await buildRig(rig)).code };
  }

  return new Map<string, Route>([
    ...SHIPPED_RIGS.map((kind) => [`GET /api/rig/${kind}`, () => built(ownRigs[kind as Kind] ?? kind)] as const),
    [
      'GET /api/maze',
      (query) => {
        const wish = checked(mazeWish, query);
        return plain(generateMaze(wish.side, wish.seed));
      },
    ],
    ['POST /api/open', ({ name = 'the file' }, body) => openFile(name, body)],
    ['POST /api/maze-text', (_, body) => mazeText(body)],
    ['POST /api/backup-text', (_, body) => backupText(body)],
    ['POST /api/open-backup', ({ name = 'the file' }, body) => filesOf(parseBackup(decodeText(body), name))],
    [
      'POST /api/open-scene',
      ({ name = 'the file' }, body) => parseJsonFile(decodeText(body), name, sceneSchema).value.prizes,
    ],
  ]);
}
