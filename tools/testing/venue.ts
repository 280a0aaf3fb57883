// The world that a robot under test stands in.
import type { ArmRig, Rig } from '../../board-profiles/rig-schema.ts';
import type { World } from '../../hal/mock/wiring.ts';
import type { Place } from '../../sim/worlds/arm-geometry.ts';
import { armWorld, type ArmWorld } from '../../sim/worlds/arm-world.ts';
import { benchWorld, type BenchWorld } from '../../sim/worlds/bench-world.ts';
import { clawWorld, type ClawWorld } from '../../sim/worlds/claw-world.ts';
import { gantryWorld, type GantryWorld } from '../../sim/worlds/gantry-world.ts';
import { mazeWorld, type MazeWorld } from '../../sim/worlds/maze-world.ts';
import type { Cell, Maze } from '../../sim/worlds/maze.ts';
import { readMazeFile } from '../formats/maze-file.ts';
import { parseMaze } from '../formats/maze-text.ts';
import { cellAt, timeRuns, type Run } from '../runs/contest.ts';

interface Bin {
  at: [x: number, y: number];
  radiusMm: number;
}

export interface Venue {
  /** For a mouse: a maze file, or a drawing. Without one, a maze of 16×16 is generated from the seed. */
  maze?: string;
  /** For a mouse, as `sim mouse` takes them: 1 and 1 by default. */
  noise?: number;
  seed?: number;
  /** For an arm: where each block lies. */
  blocks?: Place[];
  bins?: Record<string, Bin>;
}

interface MouseWorld extends MazeWorld {
  /** Where it truly is. */
  cell(): Cell;
  /** Each trip from the start cell to the goal so far. */
  runs(): Run[];
}

interface SortingWorld extends ArmWorld {
  /** The name of the bin over which this block was let go, if any. */
  binOf(block: number): string | undefined;
}

export interface Worlds {
  servos: BenchWorld;
  arm: SortingWorld;
  claw: ClawWorld;
  gantry: GantryWorld;
  mouse: MouseWorld;
}

export const mazeFrom = (fileOrDrawing: string): Maze =>
  fileOrDrawing.includes('\n') ? parseMaze(fileOrDrawing) : readMazeFile(fileOrDrawing);

function sortingWorld(rig: ArmRig, { blocks = [], bins = {} }: Venue): World<SortingWorld> {
  return (wiring) => {
    const world = armWorld(rig)(wiring);
    world.blocks.push(...blocks);
    function binOf(block: number): string | undefined {
      const [x, y] = world.blocks[block];
      const isOver = ({ at, radiusMm }: Bin): boolean => Math.hypot(x - at[0], y - at[1]) <= radiusMm;
      return world.held === block ? undefined : Object.keys(bins).find((name) => isOver(bins[name]));
    }
    return Object.assign(world, { binOf });
  };
}

export function worldOf(rig: Rig, venue: Venue, maze: Maze): World<Worlds[keyof Worlds]> {
  if (rig.kind === 'arm') return sortingWorld(rig, venue);
  if (rig.kind === 'claw') return clawWorld(rig);
  if (rig.kind === 'gantry') return gantryWorld(rig);
  if (rig.kind === 'servos') return benchWorld(rig);
  return (wiring) => {
    const world = mazeWorld(rig, maze, { noise: venue.noise ?? 1, seed: venue.seed ?? 1 })(wiring);
    return Object.assign(world, {
      cell: () => cellAt(world.poses.at(-1)!, world.cellMm),
      runs: () => timeRuns(maze, world.poses, world.cellMm),
    });
  };
}

/** What the robot has run into, if anything. */
export function contactIn(world: Worlds[keyof Worlds]): string | undefined {
  if ('crash' in world) return world.crash && `the mouse hit a wall in cell ${cellAt(world.crash, world.cellMm)}`;
  if (!('collision' in world)) return undefined;
  const collision = 'certainCollision' in world ? world.certainCollision : world.collision;
  return collision && `the robot touched ${collision.with}`;
}
