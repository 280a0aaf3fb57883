// Finds the files that a xacro file names, on a computer that has no ROS.
import { basename, dirname, join, resolve } from 'node:path';
import { statusOf } from './text-file.ts';

/** What `$(find NAME)` stands for, until a file in that package is wanted. */
export const inRosPackage = (name: string): string => `package://${name}`;

function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];
}

/**
 * A package is looked for in each folder above the robot's file. Failing that, it is taken to be the robot's own under
 * another name, as in a download; and failing that, its files to lie beside the robot's.
 */
function placesOf(path: string, robotFile: string): string[] {
  const [, name, inside] = /^package:\/\/([^/]+)\/+(.*)$/.exec(path) ?? [];
  if (!name) return [path];
  const folders = foldersAbove(dirname(resolve(robotFile)));
  const own = folders.filter((folder) => statusOf(join(folder, 'package.xml'))).slice(0, 1);
  return [
    ...folders.map((folder) => join(folder, name, inside)),
    ...own.map((folder) => join(folder, inside)),
    join(folders[0], basename(inside)),
  ];
}

export const findRosFile = (path: string, robotFile: string): string | undefined =>
  placesOf(path, robotFile).find((place) => statusOf(place)?.isFile());
