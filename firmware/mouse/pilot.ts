import type { Worker } from '../core/jobs.ts';
import { createFlood, UNREACHED } from '../maze/flood.ts';
import { learnWall, type MazeMap } from '../maze/map.ts';
import type { Drive } from './drive.ts';
import { CELL_MM, READ_AT_MM, readWalls, type MouseSensors } from './walls.ts';

export interface Leg {
  targets: number[];
  /** Reads walls and hopes that unseen ones are open; otherwise keeps to ways it has seen. */
  exploring: boolean;
  speedMmPerS: number;
  /** Called at rest, in a target or where the way proved shut. */
  then(arrived: boolean): void;
}

/** Takes the mouse from cell to cell. It drives no further than the centre of a cell that it knows it can enter. */
export interface Pilot {
  /** The mouse stands in the middle of the start cell, facing north. */
  place(): void;
  travel(leg: Leg): void;
  /** Turns on the spot to face north. */
  faceNorth(speedMmPerS: number): void;
  /** The cell that it stands in, or the last one that it has decided to enter. */
  cell(): number;
  isBusy(): boolean;
  halt(): void;
  update(): void;
}

export function createPilot(map: MazeMap, drive: Drive, sensors: MouseSensors, worker: Worker): Pilot {
  const flood = createFlood(map);
  let leg: Leg | undefined;
  let cell = 0;
  let heading = 0;
  let looked = false;
  let pivoting = false;

  function look(toCentreMm: number): void {
    const walls = readWalls(sensors, toCentreMm);
    for (let side = 3; side < 6; side++) learnWall(map, cell, (heading + side) & 3, !!(walls & (1 << (side & 3))));
    looked = true;
  }

  function turnTo(way: number, speedMmPerS: number): void {
    drive.pivot(((way - heading + 5) & 3) - 1, speedMmPerS);
    heading = way;
    pivoting = true;
  }

  function steer(current: Leg): void {
    const distance = flood.distances[cell];
    if (distance === 0 || distance === UNREACHED) {
      if (drive.isMoving()) return;
      leg = undefined;
      return current.then(distance === 0);
    }
    const way = flood.downhill(cell, heading);
    if (way < 0) {
      worker.start(flood.fill(current.targets, current.exploring));
    } else if (way === heading) {
      drive.forward(CELL_MM, current.speedMmPerS);
      cell += map.steps[way];
      looked = false;
    } else if (!drive.isMoving()) {
      turnTo(way, current.speedMmPerS);
    }
  }

  function decide(current: Leg): void {
    if (pivoting && drive.isMoving()) return;
    pivoting = false;
    if (current.exploring && !looked) {
      const toCentreMm = drive.mmLeft();
      if (toCentreMm > READ_AT_MM) return;
      look(toCentreMm);
    }
    if (!worker.isBusy()) steer(current);
  }

  return {
    place() {
      cell = heading = 0;
      looked = false;
    },
    travel(next) {
      leg = next;
      worker.start(flood.fill(next.targets, next.exploring));
    },
    faceNorth: (speedMmPerS) => turnTo(0, speedMmPerS),
    cell: () => cell,
    isBusy: () => !!leg || drive.isMoving(),
    halt() {
      leg = undefined;
      drive.halt();
      worker.cancel();
    },
    update() {
      if (leg) decide(leg);
      drive.update();
    },
  };
}
