import { BACK, GOAL, LEFT, START } from './map.ts';
import type { Workspace } from './workspace.ts';

/** A line of the map as a maze file, from the north, or nothing after the last. A wall not yet seen is drawn open. */
export function mapLine({ width, cells, marks }: Workspace, index: number): string | undefined {
  const first = cells.length - width * ((index + 1) >> 1 || 1);
  if (first < 0) return undefined;
  let line = '';
  for (let cell = first; cell < first + width; cell++) {
    const mark = marks[cell] & START ? ' S ' : marks[cell] & GOAL ? ' G ' : '   ';
    if (index & 1) line += (cells[cell] & (1 << LEFT) ? '|' : ' ') + mark;
    else line += !index || cells[cell] & (1 << BACK) ? 'o---' : 'o   ';
  }
  return line + (index & 1 ? '|' : 'o');
}
