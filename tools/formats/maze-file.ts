import { readdirSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Maze } from '../../sim/worlds/maze.ts';
import { causeOf, InputError } from '../errors.ts';
import { formatBytes, formatC, looksLikeC, parseBytes, parseC } from './maze-bytes.ts';
import { formatNum, looksLikeNum, parseNum } from './maze-num.ts';
import { formatMap, formatMaze, looksLikeDrawing, parseMaze } from './maze-text.ts';
import { decodeText, readBytes, writeWholeFile } from './text-file.ts';

const WRITERS: Record<string, (maze: Maze, file: string) => string | Buffer> = {
  '.txt': (maze) => formatMaze(maze),
  '.map': formatMap,
  '.num': formatNum,
  '.maz': formatBytes,
  '.c': formatC,
};

export const MAZE_EXTENSIONS = Object.keys(WRITERS).join(' ');

const extensionOf = (file: string): string => extname(file).toLowerCase();

/** Goes by what the file holds, since a .maz may hold any of the formats. */
function decodeMaze(bytes: Buffer, file: string): Maze {
  const text = decodeText(bytes);
  if (looksLikeC(text)) return parseC(text, file);
  if (looksLikeDrawing(text)) return parseMaze(text, file);
  if (looksLikeNum(text)) return parseNum(text, file);
  if (!text.trim() && bytes.length < 256) throw new InputError(`${file}: the file is empty`);
  const isBinary = bytes.every((byte) => byte < 16) || (extensionOf(file) === '.maz' && bytes.length === 256);
  if (isBinary) return parseBytes(bytes, file);
  throw new InputError(
    `${file}: no maze found; expected a drawing like o---o---o, lines of X Y N E S W, a C array, or 256 bytes`,
  );
}

export function readMazeFile(file: string): Maze {
  return decodeMaze(readBytes(file), file);
}

/** Writes the format that the extension names, and returns the maze as it will read back. */
export function writeMazeFile(file: string, maze: Maze, input?: string): Maze {
  const format = WRITERS[extensionOf(file)];
  if (!format) throw new InputError(`${file}: the name must end in one of ${MAZE_EXTENSIONS}`);
  const contents = Buffer.from(format(maze, file));
  writeWholeFile(file, contents, input);
  return decodeMaze(contents, file);
}

/** Each folder gives way to the maze files in it. */
export function listMazeFiles(paths: string[]): string[] {
  return paths.flatMap((path) => {
    let names: string[];
    try {
      if (!statSync(path).isDirectory()) return [path];
      names = readdirSync(path).filter((name) => extensionOf(name) in WRITERS);
    } catch (error) {
      // Reading it will say what is wrong, in its turn.
      if ((error as NodeJS.ErrnoException).syscall === 'stat') return [path];
      throw new InputError(`cannot read ${path}: ${causeOf(error)}`);
    }
    if (!names.length) throw new InputError(`${path} holds no maze files (${MAZE_EXTENSIONS})`);
    return names.sort().map((name) => join(path, name));
  });
}
