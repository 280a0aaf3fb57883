import type { Maze } from '../../../sim/worlds/maze.ts';
import type { Trace } from '../../formats/trace.ts';
import type { BuiltRig, Files, Kind, Layout, OpenedFile, PlainMaze } from '../protocol.ts';

async function call<T>(path: string, body?: Blob | string): Promise<T> {
  const response = await fetch(`/api/${path}`, { method: body === undefined ? 'GET' : 'POST', body }).catch(() => {
    throw new Error('the studio does not answer; is `clawmouse studio` still running?');
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as T;
}

const mazeOf = (plain: PlainMaze): Maze => ({ ...plain, walls: Uint8Array.from(plain.walls) });

export const fetchRig = (kind: Kind): Promise<BuiltRig> => call(`rig/${kind}`);

export const generateMaze = async (side: number, seed: number): Promise<Maze> =>
  mazeOf(await call(`maze?side=${side}&seed=${seed}`));

export async function openFile(
  name: string,
  contents: Blob | string,
): Promise<{ maze?: Maze; notes?: string[]; trace?: Trace }> {
  const opened = await call<OpenedFile>(`open?${new URLSearchParams({ name })}`, contents);
  return 'maze' in opened ? { ...opened, maze: mazeOf(opened.maze) } : opened;
}

export const mazeText = (maze: Maze): Promise<string> =>
  call('maze-text', JSON.stringify({ ...maze, walls: [...maze.walls] }));

export const backupText = (files: Files): Promise<string> => call('backup-text', JSON.stringify(files));

export const openBackup = (file: File): Promise<Files> =>
  call(`open-backup?${new URLSearchParams({ name: file.name })}`, file);

export const openScene = (file: File): Promise<Layout> =>
  call(`open-scene?${new URLSearchParams({ name: file.name })}`, file);
