// Where the arrays that have an entry for each cell lie, after a core's own words.
import { GOAL } from '../map.ts';
import * as at from './generated/survey.layout.ts';

// Where each begins, in bytes a cell. The search for the fastest route borrows all from `HEADINGS` on, as nothing
// there is needed while it spreads. A route's moves are listed when there are no more junctions.
export const CELLS = 0;
export const MARKS = 1;
export const QUEUE = 2;
export const HEADINGS = 4;
const CROSSED = 5;
export const JUNCTIONS = 6;
export const LABELS = 8;
export const UNTIMED_END = 12;
export const PENDING = 4;
export const TURNED = 6;
export const TIMES = 8;
export const TIMED_END = 40;

/** An even number above the count of cells, so that every array is aligned and has a spare entry. */
export const roomFor = (count: number): number => (count + 2) & ~1;

/** The byte at which an array begins. */
export type OffsetOf = (place: number) => number;

/** Gives the `Router` whose first word is `router` a blank maze of this size. */
export function layOutRouter(
  words: Int32Array,
  router: number,
  offsetOf: OffsetOf,
  width: number,
  count: number,
  goals: number[],
): void {
  const point = (owner: number, field: number, place: number): void => {
    words[router + field] = offsetOf(place) - 4 * (router + owner);
  };
  point(at.ROUTER_GRID, at.ROUTER_GRID_CELLS, CELLS);
  point(at.ROUTER_GRID, at.ROUTER_GRID_MARKS, MARKS);
  point(at.ROUTER_GRID, at.ROUTER_GRID_CROSSED, CROSSED);
  point(at.ROUTER_GRID_QUEUE, at.ROUTER_GRID_QUEUE_SLOTS, QUEUE);
  point(at.ROUTER_ROUTE, at.ROUTER_ROUTE_HEADINGS, HEADINGS);
  point(at.ROUTER_FLOOD, at.ROUTER_FLOOD_LABELS, LABELS);
  words[router + at.ROUTER_GRID_WIDTH] = width;
  words[router + at.ROUTER_GRID_COUNT] = count;
  const marks = new Uint8Array(words.buffer, offsetOf(MARKS));
  goals.forEach((cell) => (marks[cell] = GOAL));
}
