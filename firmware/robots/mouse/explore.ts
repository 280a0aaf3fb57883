import type { Job } from '../../runtime/jobs.ts';
import { BACK, LEFT } from '../../maze/map.ts';
import * as at from './control/generated/mouse.layout.ts';
import { FRONT_WALL, LATE_TURN, SEARCH_TURN, SIDE_WALLS } from './control/units.ts';
import type { Consult, Parts } from './parts.ts';
import { headingNow } from './pilot.ts';

/** A swerve may leave a wall out of reach until the next cell's centre is this near. */
const STRAIGHT_AGAIN_UM = 30000;
/** Flash wears out, and every few dozen writes it must be erased, which stalls the chip for a quarter of a second. */
const READINGS_A_SAVE = 10;

/** Stores the map once the mouse is at rest, since writing stalls the chip. */
export function saveAtRest({ pilot, memory }: Parts, then: Job): Job {
  return memory.saving((write) => pilot.until(at.IS_AT_REST, write), then);
}

/** Drives the brain's task, from rest to rest. The path never leads beyond the centre of `brain.cell`. */
export function followPlan(parts: Parts, then: Job, consult?: Consult): Job {
  const { chassis, pilot, memory, mapCheck, speeds, swerver, glance } = parts;
  const { words, core } = chassis;
  const brain = memory.brain;
  let facing = headingNow(words);
  let swerved = false;
  let thought: Job | undefined;
  let readings = 0;

  const mustLook = (): boolean => mapCheck.readings > 0 || brain.mustLook();

  /** The search does this for each cell. It is given no walls for a cell that it knows. */
  function enterCell(reading?: number): Job | undefined {
    const walls = reading === undefined ? reading : noteReading(reading);
    if (walls !== undefined && contradictsMap(walls)) return pilot.until(at.IS_AT_REST, mapCheck.onContradiction);
    thought = brain.decide(walls);
    if (thought || brain.hasSuspectWalls || consult) return think;
    return steer();
  }

  function awaitCell(): Job | undefined {
    return mustLook() ? pilot.upon(at.IS_IN_SIGHT, readWalls) : pilot.until(at.HAS_ROOM, enterCell);
  }

  function readWalls(): Job | undefined {
    if (glance && glance.isNeeded()) return glance.read(enterCell);
    const reading = core(at.WALLS);
    if (
      swerver &&
      swerved &&
      (reading & SIDE_WALLS) !== SIDE_WALLS &&
      words[at.PATH_REMAINING_UM] > STRAIGHT_AGAIN_UM
    )
      return awaitCell;
    return enterCell(reading);
  }

  /** Takes the walls as the mouse faces them, and returns them by the compass. */
  function noteReading(reading: number): number {
    if (words[at.OBSERVER_EDGES]) memory.trustedEnd = memory.work.logEnd;
    words[at.OBSERVER_EDGES] = 0;
    readings++;
    return ((reading << facing) | (reading >> (4 - facing))) & 15;
  }

  /** The wall behind is out of sight, and the outer walls depend on which corner it started in. */
  function contradictsMap(walls: number): boolean {
    if (mapCheck.readings-- <= 0 && !memory.isLoaded) return false;
    const mapped = memory.work.cells[brain.cell];
    return brain.knowsCorner && !!((mapped ^ walls) & (mapped >> 4) & ~(1 << (facing ^ BACK)));
  }

  function think(): Job | undefined {
    thought = thought && thought();
    if (thought) return think;
    if (!brain.hasSuspectWalls) return consult ? consult(steer) : steer;
    brain.hasSuspectWalls = false;
    return pilot.until(at.IS_AT_REST, awaitCell);
  }

  function steer(): Job | undefined {
    const turn = (brain.heading - facing) & 3;
    facing = brain.heading;
    if (brain.phase === 'idle' || turn === BACK || (turn && words[at.PATH_REMAINING_UM] < speeds.lateTurnAtUm))
      return stop;
    if (swerver) swerved = !turn && swerver.addIfUncertain();
    if (turn) {
      const kind = words[at.PATH_REMAINING_UM] < speeds.turnAtUm ? LATE_TURN : SEARCH_TURN;
      pilot.turn(kind, turn === LEFT ? 1 : -1, speeds.turnMmPerS);
    } else if (!swerved) {
      words[at.PATH_TOP_MM_PER_S] = mustLook() ? speeds.searchMmPerS : speeds.topMmPerS;
      core(at.CROSS_CELL);
    }
    return awaitCell;
  }

  function stop(): Job | undefined {
    if (brain.phase === 'idle') {
      words[at.PATH_ENDS_OPEN] = mapCheck.readings = 0;
      return saveAtRest(parts, () => {
        memory.sureEnd = memory.work.logEnd;
        return then;
      });
    }
    const goOn: Job = () =>
      mapCheck.readings > 0 && core(at.WALLS) & FRONT_WALL ? mapCheck.onContradiction : steer;
    const turnRound: Job = () => pilot.face(facing, goOn);
    if (readings < READINGS_A_SAVE) return pilot.until(at.IS_AT_REST, turnRound);
    readings = 0;
    return saveAtRest(parts, turnRound);
  }

  words[at.PATH_ENDS_OPEN] = 1;
  memory.sureEnd = memory.work.logEnd + +brain.mustLook();
  // guard: sealed maze
  brain.allowSuspectWalls();
  return awaitCell;
}
