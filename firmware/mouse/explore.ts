import type { Job } from '../core/jobs.ts';
import { CELL_UM, HALF_CELL_UM } from '../kernels/drive/fixed.ts';
import { EDGES, EVENTS, LEFT_UM, SEARCH_TURN, SIDE_WALLS, TOP_MM_PER_S, WALLS } from '../kernels/drive/layout.ts';
import * as orders from '../kernels/drive/orders.ts';
import { BACK, LEFT } from '../maze/map.ts';
import type { Parts } from './parts.ts';
import { headingNow } from './pilot.ts';

/** A swerve may leave a wall out of reach until the next cell's centre is this near. */
const STRAIGHT_AGAIN_UM = 30000;

/** Stores the map once the mouse is at rest, since writing stalls the chip. */
export function saveAtRest({ pilot, memory }: Parts, then: Job): Job {
  return memory.saving((write) => pilot.until(orders.AT_REST, write), then);
}

/**
 * Drives the brain's errand, from rest to rest. The path never leads beyond the centre of `brain.cell`. Its last leg,
 * from that cell's wall, gives way to the next move.
 */
export function obeyBrain(parts: Parts, then: Job): Job {
  const { chassis, pilot, memory, speeds, swerver } = parts;
  const { words, order } = chassis;
  const brain = memory.brain;
  let facing = headingNow(words);
  let swerved = false;
  let thought: Job | undefined;

  function next(): Job | undefined {
    return brain.mustLook() ? pilot.until(orders.IN_SIGHT, look) : pilot.until(orders.HAS_ROOM, decide);
  }

  function look(): Job | undefined {
    order(orders.SURVEY);
    const walls = words[WALLS];
    if (swerved && (walls & SIDE_WALLS) !== SIDE_WALLS && words[LEFT_UM] > STRAIGHT_AGAIN_UM)
      return pilot.upon(orders.IN_SIGHT, look);
    if (words[EDGES]) memory.trustedEnd = memory.work.logEnd;
    words[EDGES] = 0;
    brain.see(((walls << facing) | (walls >> (4 - facing))) & 15);
    return decide;
  }

  function decide(): Job {
    return (thought = brain.decide()) ? think : steer;
  }

  function think(): Job {
    return (thought = thought!()) ? think : steer;
  }

  function steer(): Job | undefined {
    const turn = (brain.heading - facing) & 3;
    facing = brain.heading;
    if (brain.phase === 'idle') return saveAtRest(parts, then);
    if (turn === BACK || (turn && words[LEFT_UM] < speeds.turnAtUm))
      return saveAtRest(parts, () => pilot.face(facing, steer));
    if (turn) {
      order(orders.RETRACT);
      pilot.lay(turn === LEFT ? orders.ADD_LEFT_TURN : orders.ADD_RIGHT_TURN, SEARCH_TURN, speeds.turnMmPerS);
      swerved = false;
    } else goStraight();
    order(orders.ADD_LEG + orders.AMOUNT * HALF_CELL_UM);
    return next;
  }

  function goStraight(): void {
    const isMoving = !(words[EVENTS] & orders.AT_REST);
    swerved = !!swerver && swerver.replaceIfInDoubt();
    if (!swerved) {
      if (isMoving) order(orders.RETRACT);
      const mmPerS = brain.mustLook() ? speeds.searchMmPerS : speeds.topMmPerS;
      pilot.lay(orders.ADD_LEG, isMoving ? CELL_UM : HALF_CELL_UM, mmPerS);
    }
    words[TOP_MM_PER_S] = speeds.turnMmPerS;
  }

  return next;
}
