import type { Clock } from '../../hal/ports/clock.ts';
import { done, isBelow, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { Part } from '../core/robot.ts';
import { createBrain, type Brain } from '../maze/brain.ts';
import { centreCells, LARGEST_SIDE } from '../maze/map.ts';
import { faultIn, usualMethod } from '../maze/method.ts';
import type { Dynamics } from '../maze/timing.ts';
import { createWorkspace, workspaceBytes, type Workspace } from '../maze/workspace.ts';
import type { Pilot } from './pilot.ts';

export interface ContestSettings {
  dynamics: Dynamics;
  /** The RAM that the board can spare for a maze. */
  mazeBytes: number;
}

export interface Contest extends Part {
  /** Searches, comes home, runs the best route it knows, and comes home again. */
  run(): Outcome;
  goTo(x: number, y: number): Outcome;
  /** Forgets the map. Without goals, the goal is the centre. */
  setMaze(width: number, height: number, goals?: number[][]): Outcome;
  setMethod(strategy: string, options?: object): Outcome;
  x(): number;
  y(): number;
}

const BUSY = 'running; type stop()';

export function createContest(settings: ContestSettings, pilot: Pilot, clock: Clock): Contest {
  let work: Workspace;
  let brain: Brain;
  let method = usualMethod();
  let result: string;
  /** After a stop it cannot tell where it is, and trusts that it has been carried back. */
  let halted = false;

  function setMaze(width: number, height: number, goals?: number[][]): Outcome {
    if (pilot.isBusy()) return refuse(BUSY);
    if (![width, height].every((side) => isBelow(side, LARGEST_SIDE + 1) && side > 0)) {
      return refuse(`each side must be 1 to ${LARGEST_SIDE} cells`);
    }
    const isInside = (goal: number[]): boolean => !!goal && isBelow(goal[0], width) && isBelow(goal[1], height);
    if (goals !== undefined && !(Array.isArray(goals) && goals.length && goals.every(isInside))) {
      return refuse('goals must be a list of [x, y] inside the maze');
    }
    const fits = (timed: boolean): boolean => workspaceBytes(width, height, timed) <= settings.mazeBytes;
    if (!fits(false)) return refuse('this board has no room for so many cells');
    const goalCells = goals ? goals.map((goal) => goal[0] + goal[1] * width) : centreCells(width, height);
    // There may be no room for two mazes at once.
    work = brain = undefined!;
    work = createWorkspace(width, height, goalCells, fits(true));
    brain = createBrain(work, settings.dynamics, clock.now);
    result = 'idle';
    return done();
  }

  function setOff(errand: () => void, then: () => void): Outcome {
    if (pilot.isBusy()) return refuse(BUSY);
    if (halted) brain.place();
    halted = false;
    errand();
    pilot.obey(brain, then);
    return done();
  }

  function park(how: string): void {
    result = brain.cell === work.start ? how : 'lost';
    pilot.faceNorth();
    brain.heading = 0;
  }

  function sprint(): void {
    if (work.routeLength < 0 || brain.cell !== work.start) return park(brain.capped ? 'gave up' : 'no route');
    brain.sprint();
    pilot.obey(brain, () => {
      brain.goTo(work.start);
      pilot.obey(brain, () => park('finished'));
    });
  }

  const x = (): number => brain.cell % work.width;
  const y = (): number => (brain.cell / work.width) | 0;

  setMaze(16, 16);
  return {
    run: () => setOff(() => brain.search(method), sprint),
    goTo(toX, toY) {
      const cell = toX + toY * work.width;
      if (!isBelow(toX, work.width) || !isBelow(toY, work.cells.length / work.width)) {
        return refuse('x and y must name a cell of the maze');
      }
      return setOff(
        () => brain.goTo(cell),
        () => (result = brain.cell === cell ? 'arrived' : 'no route'),
      );
    },
    setMaze,
    setMethod(strategy, options) {
      if (options !== undefined && typeof options !== 'object') return refuse('options must be an object');
      const chosen = Object.assign(usualMethod(), options || {}, { strategy });
      const fault = faultIn(chosen);
      if (fault) return refuse(fault);
      method = chosen;
      return done();
    },
    x,
    y,
    update: pilot.update,
    halt() {
      if (pilot.isBusy()) result = 'stopped';
      halted = true;
      pilot.halt();
    },
    isBusy: pilot.isBusy,
    describe: () =>
      `${halted || brain.phase === 'idle' ? result : brain.phase} at ${x()},${y()}` +
      (work.timed ? '' : ', shortest routes only'),
  };
}
