import type { Worker } from '../core/jobs.ts';
import type { Brain } from '../maze/brain.ts';
import { CELL_MM, type Heading } from '../maze/map.ts';
import type { Drive } from './drive.ts';
import { READ_AT_MM, readWalls, type MouseSensors } from './walls.ts';

export interface Speeds {
  searchMmPerS: number;
  topMmPerS: number;
}

/** Takes the mouse from cell to cell. It drives no further than the centre of a cell that it knows it can enter. */
export interface Pilot {
  /** Drives the brain's errand, from a standstill in its cell and heading, and calls `then` at rest. */
  obey(brain: Brain, then: () => void): void;
  /** Turns on the spot to face north. */
  faceNorth(): void;
  isBusy(): boolean;
  halt(): void;
  update(): void;
}

export function createPilot(speeds: Speeds, drive: Drive, sensors: MouseSensors, worker: Worker): Pilot {
  let brain: Brain | undefined;
  let whenDone: () => void;
  let heading = 0;
  let asked = false;
  let pivoting = false;

  function turnTo(way: Heading): void {
    drive.pivot(((way - heading + 5) & 3) - 1, speeds.searchMmPerS);
    heading = way;
    pivoting = true;
  }

  function ask(guide: Brain): void {
    if (guide.mustLook()) {
      const toCentreMm = drive.mmLeft();
      if (toCentreMm > READ_AT_MM) return;
      const walls = readWalls(sensors, toCentreMm) << heading;
      guide.see((walls | (walls >> 4)) & 15);
    }
    asked = true;
    const job = guide.decide();
    if (job) worker.start(job);
  }

  function steer(guide: Brain): void {
    if (guide.phase !== 'idle' && guide.heading === heading) {
      // A straight over known cells grows by one on each tick, far ahead of the wheels, and so is one move.
      drive.forward(CELL_MM, guide.mustLook() ? speeds.searchMmPerS : speeds.topMmPerS);
      asked = false;
    } else if (drive.isMoving()) {
      return;
    } else if (guide.phase === 'idle') {
      brain = undefined;
      whenDone();
    } else {
      turnTo(guide.heading);
    }
  }

  return {
    obey(guide, then) {
      brain = guide;
      whenDone = then;
      heading = guide.heading;
      asked = false;
    },
    faceNorth: () => turnTo(0),
    isBusy: () => !!brain || drive.isMoving(),
    halt() {
      brain = undefined;
      drive.halt();
      worker.cancel();
    },
    update() {
      pivoting &&= drive.isMoving();
      if (brain && !asked) ask(brain);
      if (brain && asked && !pivoting && !worker.isBusy()) steer(brain);
      drive.update();
    },
  };
}
