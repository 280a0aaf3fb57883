import type { Job } from '../core/jobs.ts';
import { CELL_UM, HALF_CELL_UM } from '../kernels/drive/fixed.ts';
import * as at from '../kernels/drive/layout.ts';
import * as orders from '../kernels/drive/orders.ts';
import { BACK, LEFT } from '../maze/map.ts';
import type { Parts } from './parts.ts';
import { headingNow } from './pilot.ts';

/** A swerve may leave a wall out of reach until the next cell's centre is this near. */
const STRAIGHT_AGAIN_UM = 30000;
/** Flash wears out, and every few dozen writes it must be erased, which stalls the chip for a quarter of a second. */
const READINGS_A_SAVE = 10;

/** Stores the map once the mouse is at rest, since writing stalls the chip. */
export function saveAtRest({ pilot, memory }: Parts, then: Job): Job {
  return memory.saving((write) => pilot.until(orders.AT_REST, write), then);
}

/** Drives the brain's errand, from rest to rest. The path never leads beyond the centre of `brain.cell`. */
export function obeyBrain(parts: Parts, then: Job): Job {
  const { chassis, pilot, memory, speeds, swerver } = parts;
  const { words, order } = chassis;
  const brain = memory.brain;
  let facing = headingNow(words);
  let swerved = false;
  let thought: Job | undefined;
  let readings = 0;

  function next(): Job | undefined {
    return brain.mustLook() ? pilot.upon(orders.IN_SIGHT, look) : pilot.until(orders.HAS_ROOM, decide);
  }

  function look(): Job | undefined {
    const walls = words[at.WALLS];
    if (swerved && (walls & at.SIDE_WALLS) !== at.SIDE_WALLS && words[at.LEFT_UM] > STRAIGHT_AGAIN_UM) return next;
    if (words[at.EDGES]) memory.trustedEnd = memory.work.logEnd;
    words[at.EDGES] = 0;
    readings++;
    return decide(((walls << facing) | (walls >> (4 - facing))) & 15);
  }

  function decide(walls?: number): Job {
    thought = brain.decide(walls);
    return thought || brain.isInDoubt ? think : steer;
  }

  function think(): Job | undefined {
    thought = thought && thought();
    if (thought || !brain.isInDoubt) return thought ? think : steer;
    brain.isInDoubt = false;
    return pilot.until(orders.AT_REST, next);
  }

  function steer(): Job | undefined {
    const turn = (brain.heading - facing) & 3;
    facing = brain.heading;
    if (brain.phase === 'idle' || turn === BACK || (turn && words[at.LEFT_UM] < speeds.lateTurnAtUm)) return stop;
    swerved = !!swerver && !turn && swerver.addIfInDoubt();
    // These are `pilot.lay` written out, to spare a call just when the mouse waits for its next move.
    if (turn) {
      const kind = words[at.LEFT_UM] < speeds.turnAtUm ? at.LATE_TURN : at.SEARCH_TURN;
      words[at.TOP_MM_PER_S] = speeds.turnMmPerS;
      order((turn === LEFT ? orders.ADD_LEFT_TURN : orders.ADD_RIGHT_TURN) + orders.AMOUNT * kind);
    } else if (!swerved) {
      words[at.TOP_MM_PER_S] = brain.mustLook() ? speeds.searchMmPerS : speeds.topMmPerS;
      order(orders.ADD_LEG + orders.AMOUNT * (words[at.EVENTS] & orders.AT_REST ? HALF_CELL_UM : CELL_UM));
    }
    return next;
  }

  function stop(): Job | undefined {
    if (brain.phase === 'idle') {
      words[at.ENDS_OPEN] = 0;
      return saveAtRest(parts, () => ((memory.sureEnd = memory.work.logEnd), then));
    }
    const turnRound: Job = () => pilot.face(facing, steer);
    if (readings < READINGS_A_SAVE) return pilot.until(orders.AT_REST, turnRound);
    readings = 0;
    return saveAtRest(parts, turnRound);
  }

  words[at.ENDS_OPEN] = 1;
  memory.sureEnd = memory.work.logEnd + +brain.mustLook();
  brain.allowDoubt();
  return next;
}
