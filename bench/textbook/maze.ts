// The planners of a first micromouse, as the tutorials write them. A cell's walls are bits: north 1, east 2, south 4, west 8.

const UNREACHED = 0xffff;
const DX = [0, 1, 0, -1];
const DY = [1, 0, -1, 0];

/** Each cell's distance from the nearest goal, breadth first. */
export function flood(side: number, walls: Uint8Array, goals: number[], distances: Uint16Array): void {
  const queue = goals.slice();
  distances.fill(UNREACHED);
  for (const goal of goals) distances[goal] = 0;
  while (queue.length) {
    const cell = queue.shift()!;
    for (let heading = 0; heading < 4; heading++) {
      if (walls[cell] & (1 << heading)) continue;
      const next = cell + DX[heading] + DY[heading] * side;
      if (distances[next] !== UNREACHED) continue;
      distances[next] = distances[cell] + 1;
      queue.push(next);
    }
  }
}

/** Returns what looks at a cell's walls, floods the whole map, and gives the cell to go to next. */
export function createSearch(side: number, goals: number[]): (cell: number, seen: number) => number {
  const walls = new Uint8Array(side * side);
  const distances = new Uint16Array(side * side);
  for (let i = 0; i < side; i++) {
    walls[side * (side - 1) + i] |= 1;
    walls[side * i + side - 1] |= 2;
    walls[i] |= 4;
    walls[side * i] |= 8;
  }
  return (cell, seen) => {
    for (let heading = 0; heading < 4; heading++) {
      if (!(seen & ~walls[cell] & (1 << heading))) continue;
      walls[cell] |= 1 << heading;
      walls[cell + DX[heading] + DY[heading] * side] |= 1 << (heading ^ 2);
    }
    flood(side, walls, goals, distances);
    let best = cell;
    for (let heading = 0; heading < 4; heading++) {
      const next = cell + DX[heading] + DY[heading] * side;
      if (!(walls[cell] & (1 << heading)) && distances[next] < distances[best]) best = next;
    }
    return best;
  };
}

const STRAIGHT_MS = 150;
const TURN_MS = 350;

/** Dijkstra's search over cells and headings, with no diagonals. Returns the time from cell 0, facing north. */
export function fastestMs(side: number, walls: Uint8Array, goals: number[]): number {
  const times = new Float32Array(4 * side * side).fill(Infinity);
  const open = [0];
  times[0] = 0;
  while (open.length) {
    let least = 0;
    for (let i = 1; i < open.length; i++) if (times[open[i]] < times[open[least]]) least = i;
    const state = open.splice(least, 1)[0];
    const cell = state >> 2;
    if (goals.includes(cell)) return times[state];
    for (let heading = 0; heading < 4; heading++) {
      if (walls[cell] & (1 << heading) || (heading ^ 2) === (state & 3)) continue;
      const next = 4 * (cell + DX[heading] + DY[heading] * side) + heading;
      const time = times[state] + (heading === (state & 3) ? STRAIGHT_MS : TURN_MS);
      if (time >= times[next]) continue;
      if (times[next] === Infinity) open.push(next);
      times[next] = time;
    }
  }
  return Infinity;
}
