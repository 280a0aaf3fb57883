import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Maze } from '../../sim/worlds/maze.ts';
import { printable } from '../draw/printable.ts';
import { causeOf, InputError } from '../errors.ts';
import { CELL_COUNTS, formatBytes, parseBytes } from './maze-bytes.ts';
import { formatC, looksLikeC, parseC } from './maze-c.ts';
import type { Tell } from './maze-cells.ts';
import { looksLikeHexRows, parseHexRows } from './maze-hex.ts';
import { formatNum, looksLikeNum, parseNum } from './maze-num.ts';
import { formatMap, formatMaze, looksLikeDrawing, parseMaze } from './maze-text.ts';
import { readBytes } from './read-bytes.ts';
import { decodeText, isUndecoded, NOT_UTF8, statusOf } from './text-file.ts';

export const WRITERS: Record<string, (maze: Maze) => string | Buffer> = {
  '.txt': formatMaze,
  '.map': formatMap,
  '.num': formatNum,
  '.maz': formatBytes,
  '.c': formatC,
};

export const MAZE_EXTENSIONS = Object.keys(WRITERS).join(' ');
const READ_EXTENSIONS = [...Object.keys(WRITERS), '.maze', '.dat'];

const extensionOf = (file: string): string => extname(file).toLowerCase();
const printNote: Tell = (note) => console.error(`note: ${printable(note)}`);

/** Without the line end that an editor or DOS may have added. */
function cellBytesOf(bytes: Buffer): Buffer {
  const isAdded = (count: number): boolean =>
    bytes.length <= count + 3 && bytes.subarray(count).every((byte) => [10, 13, 26].includes(byte));
  return bytes.subarray(0, CELL_COUNTS.find(isAdded));
}

/** With flags in its high bits a .maz can look like text, but text never has walls that agree. */
function asBytes(bytes: Buffer, file: string): Maze | undefined {
  try {
    return parseBytes(bytes, file);
  } catch {
    return undefined;
  }
}

/** Goes by what the file holds, since a .maz may hold any of the formats. */
export function decodeMaze(bytes: Buffer, file: string, tell: Tell = () => {}): Maze {
  const [text, cells] = [decodeText(bytes), cellBytesOf(bytes)];
  if (!text.trim() && bytes.length < CELL_COUNTS[0]) throw new InputError(`${file}: the file is empty`);
  if (cells.every((byte) => byte < 16)) return parseBytes(cells, file);
  const flagged = asBytes(cells, file);
  if (flagged) return flagged;
  if (looksLikeC(text)) return parseC(text, file, tell);
  if (looksLikeHexRows(text)) return parseHexRows(text, file);
  const isDrawn = !text.includes('\0') && looksLikeDrawing(text, file);
  if (looksLikeNum(text, file) && !(isDrawn && text.includes('|'))) return parseNum(text, file);
  if (isDrawn) return parseMaze(text, file, tell);
  if (extensionOf(file) === '.maz' && (CELL_COUNTS.includes(cells.length) || /[^\P{Cc}\s]/u.test(text)))
    return parseBytes(cells, file);
  const expected = 'a drawing like o---o---o, lines of X Y N E S W, rows of hex, a C array, or 256 or 1024 bytes';
  throw new InputError(`${file}: no maze found; ${isUndecoded(text) ? NOT_UTF8 : `expected ${expected}`}`);
}

export const readMazeFile = (file: string): Maze => decodeMaze(readBytes(file), file, printNote);

/** In the format that the file's extension names. */
export function encodeMaze(maze: Maze, file: string): Buffer {
  const format = WRITERS[extensionOf(file)];
  if (!format) throw new InputError(`${file}: the name must end in one of ${MAZE_EXTENSIONS}`);
  return Buffer.from(format(maze));
}

/** The file itself, or the maze files in a folder. */
export function mazeFilesAt(path: string): string[] {
  // Reading it will say what is wrong, in its turn.
  if (!statusOf(path)?.isDirectory()) return [path];
  let names: string[];
  try {
    names = readdirSync(path).sort();
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${causeOf(error)}`);
  }
  // macOS leaves a ._ file beside each file that it copies. A pipe could wait for ever.
  const isMaze = (name: string): boolean =>
    READ_EXTENSIONS.includes(extensionOf(name)) && !name.startsWith('._') && !statusOf(join(path, name))?.isFIFO();
  const skipped = names.filter((name) => !isMaze(name));
  if (skipped.length) printNote(`${path}: skipped as no maze file: ${skipped.join(', ')}`);
  if (!names.some(isMaze)) throw new InputError(`${path} holds no maze files (${READ_EXTENSIONS.join(' ')})`);
  return names.filter(isMaze).map((name) => join(path, name));
}

export const listMazeFiles = (paths: string[]): string[] => paths.flatMap(mazeFilesAt);
