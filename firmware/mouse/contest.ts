import { done, isNumber, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { Part } from '../core/robot.ts';
import { centreCells, createMap, LARGEST_SIDE, type MazeMap } from '../maze/map.ts';
import type { Pilot } from './pilot.ts';

export interface Speeds {
  searchMmPerS: number;
  topMmPerS: number;
}

export interface Contest extends Part {
  /** Searches, comes home, runs the best route it knows, and comes home again. */
  run(): Outcome;
  /** Forgets the map. Without goals, the goal is the centre. */
  setMaze(width: number, height: number, goals?: number[][]): Outcome;
  x(): number;
  y(): number;
}

function isBelow(value: unknown, end: number): boolean {
  return isNumber(value) && value >= 0 && value < end && value % 1 === 0;
}

export function createContest(speeds: Speeds, pilotFor: (map: MazeMap) => Pilot): Contest {
  let width: number;
  let goalCells: number[];
  let pilot: Pilot;
  let state = 'idle';

  function setMaze(newWidth: number, height: number, goals?: number[][]): Outcome {
    if (pilot && pilot.isBusy()) return refuse('running; type stop()');
    if (![newWidth, height].every((side) => isBelow(side, LARGEST_SIDE + 1) && side > 0)) {
      return refuse(`each side must be 1 to ${LARGEST_SIDE} cells`);
    }
    const isInside = (goal: number[]): boolean => !!goal && isBelow(goal[0], newWidth) && isBelow(goal[1], height);
    if (goals !== undefined && !(Array.isArray(goals) && goals.length && goals.every(isInside))) {
      return refuse('goals must be a list of [x, y] inside the maze');
    }
    width = newWidth;
    goalCells = goals ? goals.map((goal) => goal[0] + goal[1] * width) : centreCells(width, height);
    pilot = pilotFor(createMap(width, height));
    state = 'idle';
    return done();
  }

  function travel(name: string, targets: number[], exploring: boolean, then: (arrived: boolean) => void): void {
    state = name;
    pilot.travel({ targets, exploring, speedMmPerS: exploring ? speeds.searchMmPerS : speeds.topMmPerS, then });
  }

  function park(result: string): void {
    travel('returning', [0], false, (arrived) => {
      state = arrived ? result : 'lost';
      if (arrived) pilot.faceNorth(speeds.searchMmPerS);
    });
  }

  function sprint(home: boolean): void {
    if (home) travel('sprinting', goalCells, false, () => park('finished'));
    else state = 'lost';
  }

  const x = (): number => pilot.cell() % width;
  const y = (): number => (pilot.cell() / width) | 0;

  setMaze(16, 16);
  return {
    run() {
      if (pilot.isBusy()) return refuse('already running');
      pilot.place();
      travel('searching', goalCells, true, (found) =>
        found ? travel('returning', [0], true, sprint) : park('no route'),
      );
      return done();
    },
    setMaze,
    x,
    y,
    update: () => pilot.update(),
    halt() {
      if (pilot.isBusy()) state = 'stopped';
      pilot.halt();
    },
    isBusy: () => pilot.isBusy(),
    describe: () => `${state} at ${x()},${y()}`,
  };
}
