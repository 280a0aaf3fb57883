import type { Job, Worker } from '../core/jobs.ts';
import type { Brain } from '../maze/brain.ts';
import { BACK, type Heading } from '../maze/map.ts';
import { listMoves } from '../maze/moves.ts';
import type { Workspace } from '../maze/workspace.ts';
import type { Chassis } from './chassis.ts';
import type { TurnShape } from './path.ts';
import { layMoves, type SprintSettings } from './sprint.ts';
import type { Swerver } from './swerve.ts';
import { CELL_UM, HALF_CELL_UM, QUARTER_TURN } from './units.ts';
import { readEye, readWalls, SIDE_WALLS } from './walls.ts';

export interface PilotSettings extends SprintSettings {
  tickHz: number;
  searchUmPerS: number;
  /** A cell's walls are read when its centre is this near. */
  readAtUm: number;
  /** A right angle from wall to wall of one cell. */
  searchTurn: TurnShape;
}

type Then = () => void;

/** Lays the path. Each errand starts from rest, and calls `then` at rest. */
export interface Pilot {
  /** Drives the brain's errand. `onRest` is called each time that it stops to turn. */
  obey(brain: Brain, onRest: Then, then: Then): void;
  /** Drives the workspace's route from the start cell. */
  sprint(work: Workspace, then: Then): void;
  face(heading: Heading, then: Then): void;
  /** To the left, at a speed that lets the sensors sweep the walls. */
  spin(turnMdeg: number, then: Then): void;
  straight(lengthUm: number, then: Then): void;
  heading(): Heading;
  isBusy(): boolean;
  halt(): void;
  update(): void;
}

/** A turn may begin this far into its first ramp, where it has hardly begun to bend. */
const LATE_UM = 4000;
/** A swerve may leave a wall out of reach until the next cell's centre is this near. */
const STRAIGHT_AGAIN_UM = 30000;
const SPIN_UM_PER_S = 150000;

export function createPilot(chassis: Chassis, worker: Worker, settings: PilotSettings, swerver?: Swerver): Pilot {
  const { eyes, path, motion } = chassis;
  const { searchUmPerS, topUmPerS, searchTurn } = settings;
  /** What it does on each tick. */
  let task: Then | undefined;

  const heading = (): Heading => (1 - Math.round(path.headingMdeg / QUARTER_TURN)) & 3;

  function atRest(then: Then): void {
    task = () => {
      if (motion.isMoving()) return;
      task = undefined;
      then();
    };
  }

  function face(way: Heading, then: Then): void {
    const turn = (way - heading()) & 3;
    // About-turns take the heading back toward zero, which keeps it within 32 bits.
    const quarters = turn === BACK ? (path.headingMdeg > 0 ? -2 : 2) : turn && turn - BACK;
    if (turn) motion.pivot(quarters * QUARTER_TURN, searchUmPerS);
    atRest(then);
  }

  /** The path never leads beyond the centre of `brain.cell`. Its last leg, from that cell's wall, gives way to the next move. */
  function obey(brain: Brain, onRest: Then, then: Then): void {
    let facing = heading();
    let decided = false;
    let swerved = false;

    function ask(): void {
      if (brain.mustLook()) {
        if (path.leftUm() > settings.readAtUm) return;
        if (!path.legs) eyes.concat(eyes).forEach(readEye);
        // The middle of the last three readings is a tick old.
        const walls = readWalls(eyes, (path.leftUm() + motion.speedUmPerS / settings.tickHz) / 1000);
        if (swerved && (walls & SIDE_WALLS) !== SIDE_WALLS && path.leftUm() > STRAIGHT_AGAIN_UM) return;
        brain.see(((walls << facing) | (walls >> (4 - facing))) & 15);
      }
      decided = true;
      const job = brain.decide();
      if (job) worker.start(job);
    }

    function steer(): void {
      const turn = (brain.heading - facing) & 3;
      if (brain.phase === 'idle') return atRest(then);
      const isTooLate = path.leftUm() < HALF_CELL_UM - searchTurn[0] - LATE_UM;
      facing = brain.heading;
      if (turn === BACK || (turn && isTooLate)) {
        return atRest(() => {
          onRest();
          face(facing, () => (task = drive));
        });
      }
      const speed = brain.mustLook() ? searchUmPerS : topUmPerS;
      swerved = false;
      if (!path.legs) path.addStraight(HALF_CELL_UM, speed);
      else {
        const maySwerve = swerver && !turn && path.leftUm() > HALF_CELL_UM - LATE_UM;
        path.retract();
        swerved = !!maySwerve && swerver.addIfInDoubt();
        if (turn) path.addTurn(searchTurn, turn - BACK, searchTurn[5]);
        else if (!swerved) path.addStraight(CELL_UM, speed);
      }
      path.addStraight(HALF_CELL_UM, searchTurn[5]);
      decided = false;
    }

    function drive(): void {
      if (!decided && path.hasRoom()) ask();
      if (decided && !worker.isBusy()) steer();
    }

    task = drive;
  }

  function sprint(work: Workspace, then: Then): void {
    const layNext = layMoves(work, path, settings, swerver);
    const setOff: Job = () => void face(work.route[0], () => (task = () => layNext() && atRest(then)));
    worker.start(listMoves(work, setOff));
  }

  return {
    obey,
    sprint,
    face,
    spin(turnMdeg, then) {
      motion.pivot(turnMdeg, Math.min(searchUmPerS, SPIN_UM_PER_S));
      atRest(then);
    },
    straight(lengthUm, then) {
      path.addStraight(lengthUm, searchUmPerS);
      atRest(then);
    },
    heading,
    isBusy: () => !!task || worker.isBusy(),
    halt() {
      task = undefined;
      motion.halt();
      worker.cancel();
    },
    update: () => task && task(),
  };
}
