import type { Method } from '../maze/method.ts';
import type { Calibration } from './calibration.ts';
import type { Chassis } from './chassis.ts';
import { PACES, type Memory } from './memory.ts';
import type { Pilot } from './pilot.ts';

/** The plan: search, come home, run safely, and run faster while the clock allows. */
export interface Contest {
  /** Ends in the start cell, facing north, and gives `then` a word or two on how it went. */
  play(method: Method, seconds: number, then: (result: string) => void): void;
  isSprinting(): boolean;
  /** Lowers the pace of the speed run in progress, if any, and of the next. */
  stepDown(): void;
  halt(): void;
  update(): void;
}

/** After this share of the clock it stops looking for a better route, since the known way home may be nearly as long as the way out. */
const PROVING_SHARE = 1 / 2;
/** It is a scare to find itself this far off its path, or so puzzled by what it sees. */
const SCARY_OFFSET_UM = 9000;
const SCARY_PUZZLEMENT = 6;

export function createContest(
  { motion, sight }: Chassis,
  pilot: Pilot,
  memory: Memory,
  calibration: Calibration,
  nowS: () => number,
): Contest {
  let sprinting = false;
  let scared = false;

  function stepDown(): void {
    if (!sprinting || scared) return;
    scared = true;
    memory.level = memory.ceiling = Math.max(0, memory.level - 1);
    motion.pace = PACES[memory.level];
  }

  function halt(): void {
    sprinting = false;
    motion.pace = 1;
  }

  function play(method: Method, seconds: number, then: (result: string) => void): void {
    const { work, brain } = memory;
    const endS = nowS() + seconds;

    function park(result: string): void {
      memory.save();
      pilot.face(0, () => then(brain.cell === work.start ? result : 'lost'));
    }

    function race(): void {
      const startS = nowS();
      memory.save();
      sprinting = true;
      scared = false;
      motion.pace = PACES[memory.level];
      pilot.sprint(work, () => {
        const tookS = nowS() - startS;
        const goesFaster = memory.level < memory.ceiling;
        halt();
        if (goesFaster) memory.level++;
        else if (!scared) memory.ceiling = PACES.length - 1;
        for (let i = 0; i < work.routeLength; i++) brain.cell += work.steps[work.route[i]];
        brain.goTo(work.start);
        pilot.obey(brain, memory.save, () =>
          goesFaster && brain.cell === work.start && nowS() + tookS < endS ? race() : park('finished'),
        );
      });
    }

    brain.search(method, seconds * PROVING_SHARE);
    pilot.obey(brain, memory.save, () => {
      if (work.routeLength < 0 || brain.cell !== work.start) return park(brain.capped ? 'gave up' : 'no route');
      calibration.keepBias();
      race();
    });
  }

  return {
    play,
    isSprinting: () => sprinting,
    stepDown,
    halt,
    update() {
      if (Math.abs(motion.offsetUm) > SCARY_OFFSET_UM || sight.puzzlement > SCARY_PUZZLEMENT) stepDown();
    },
  };
}
