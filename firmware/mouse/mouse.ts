import { done, isBelow, isNumber, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import { ALARM_LOST } from '../core/alarms.ts';
import type { Part, Robot } from '../core/robot.ts';
import { undoWallsSince } from '../maze/map.ts';
import { faultIn, usualMethod, type Method } from '../maze/method.ts';
import type { Calibration } from './calibration.ts';
import type { Chassis } from './chassis.ts';
import { createContest } from './contest.ts';
import type { Memory } from './memory.ts';
import type { Pilot } from './pilot.ts';
import { clamp } from '../math/clamp.ts';
import { CELL_UM, WHOLE_TURN } from './units.ts';

/** Takes one errand at a time, and refuses another until that is done. */
export interface Mouse extends Part {
  /** A whole contest. With a map that it has proved, the speed runs follow at once. */
  run(seconds?: number): Outcome;
  /** Speed runs on the best route that it knows, with no more searching. */
  sprint(): Outcome;
  goTo(x: number, y: number): Outcome;
  setMethod(strategy: string, options?: object): Outcome;
  /** Runs something that needs the mouse at rest. */
  ifIdle(action: () => Outcome | void): Outcome;
  /** Runs a routine that steers by step counts alone, after which a hand must put the mouse back. */
  blindly(routine: (then: (result: string) => void) => void): Outcome;
  /** Forgets where it is and how its last errand went. */
  reset(): void;
  /** What it is doing, or how its last errand went. */
  state(): string;
  /** The cell that it believes itself to be in. */
  x(): number;
  y(): number;
}

const CONTEST_S = 600;
/** See `Sight.puzzlement`. */
const LOST_PUZZLEMENT = 25;

export function createMouse(
  robot: Robot,
  chassis: Chassis,
  pilot: Pilot,
  memory: Memory,
  calibration: Calibration,
  corrections: boolean,
): Mouse {
  const { locator, drive, sight, path, motion } = chassis;
  const contest = createContest(chassis, pilot, memory, calibration, robot.clock.now);
  let method = usualMethod();
  let result = '';
  /** Until an errand has ended well, it trusts that a hand has put it in the start cell. */
  let located = false;
  let driving = false;
  /** The end of the map's log when the last edge showed that it was where it thought. */
  let trustedEnd = 0;
  let edges = 0;

  function place(): void {
    drive.count();
    calibration.apply();
    locator.place();
    path.startAt(locator.xUm, locator.yUm, locator.headingMdeg);
    memory.brain.place();
    sight.reset();
    motion.offsetUm = 0;
    trustedEnd = memory.work.logEnd;
  }

  function reset(): void {
    located = false;
    result = 'idle';
    place();
  }

  function end(how: string): void {
    driving = false;
    result = how;
  }

  function ifIdle(action: () => Outcome | void): Outcome {
    return pilot.isBusy() ? refuse('running; type stop()') : action() || done();
  }

  function setOff(errand: () => void): Outcome {
    return ifIdle(() => {
      sight.correcting = corrections;
      driving = true;
      const begin = (): void => {
        result = 'returning';
        memory.brain.heading = pilot.heading();
        errand();
      };
      if (located) return begin();
      place();
      located = true;
      result = 'starting';
      // The walls of the start cell show how the hand has put it down. Turning back undoes any error in the track.
      pilot.spin(WHOLE_TURN / 2, () => pilot.spin(-WHOLE_TURN / 2, begin));
    });
  }

  const play = (chosen: Method, seconds: number): Outcome => setOff(() => contest.play(chosen, seconds, end));
  const height = (): number => memory.work.cells.length / memory.work.width;
  const x = (): number => clamp(memory.work.start + Math.floor(locator.xUm / CELL_UM), 0, memory.work.width - 1);
  const y = (): number => clamp(Math.floor(locator.yUm / CELL_UM), 0, height() - 1);
  const state = (): string =>
    contest.isSprinting() ? 'sprinting' : located && memory.brain.phase !== 'idle' ? memory.brain.phase : result;

  reset();
  return {
    run: (seconds = CONTEST_S) =>
      isNumber(seconds) && seconds > 0 ? play(method, seconds) : refuse('seconds must be a number above 0'),
    sprint: () =>
      memory.brain.found
        ? play(Object.assign({}, method, { prove: 'none' }), CONTEST_S)
        : refuse('it has not found the goal yet; type mouse.run()'),
    goTo(toX, toY) {
      const { work, brain } = memory;
      const cell = toX + toY * work.width;
      if (!isBelow(toX, work.width) || !isBelow(toY, height()))
        return refuse('x and y must name a cell of the maze');
      return setOff(() => {
        brain.goTo(cell);
        pilot.obey(brain, memory.save, () => {
          memory.save();
          end(brain.cell === cell ? 'arrived' : 'no route');
        });
      });
    },
    setMethod(strategy, options) {
      if (options !== undefined && typeof options !== 'object') return refuse('options must be an object');
      const chosen = Object.assign(usualMethod(), options || {}, { strategy });
      const fault = faultIn(chosen);
      if (fault) return refuse(fault);
      method = chosen;
      return done();
    },
    ifIdle,
    blindly: (routine) =>
      ifIdle(() => {
        reset();
        sight.correcting = false;
        driving = true;
        result = 'calibrating';
        routine(end);
      }),
    reset,
    state,
    x,
    y,
    update(elapsedUs) {
      if (!driving) return;
      drive.count();
      sight.update();
      if (sight.edges !== edges) {
        edges = sight.edges;
        trustedEnd = memory.work.logEnd;
      }
      if (sight.puzzlement > LOST_PUZZLEMENT) {
        return robot.shutdown.trip(ALARM_LOST, 'the walls are not where they should be');
      }
      contest.update();
      pilot.update();
      motion.update(elapsedUs);
    },
    halt() {
      pilot.halt();
      located = false;
      if (!driving) return;
      // A stop often follows a crash.
      contest.stepDown();
      contest.halt();
      end('stopped');
      undoWallsSince(memory.work, trustedEnd);
      robot.clock.after(0, memory.save);
    },
    isBusy: pilot.isBusy,
    describe: () => `${state()} at ${x()},${y()}` + (memory.work.timed ? '' : ', shortest routes only'),
  };
}
