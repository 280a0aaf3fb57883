import type { BoardName } from '../../board-profiles/boards/index.ts';
import type { ClawRig } from '../../board-profiles/rig-schema.ts';
import type { CpuReport } from '../../sim/cpu/ledger.ts';
import { BUSY } from '../../sim/own-names.ts';
import { clawWorld, type ClawWorld, type Frame } from '../../sim/worlds/claw-world.ts';
import { launchOn, type EngineChoice } from './engines.ts';
import { ask, askStatus, hasAlarm, order, runUntilIdle } from './operate.ts';

const LONGEST_S = 3600;

export interface DeliveryReport {
  /** The claw finished, and touched nothing. Prizes that cannot be had are no failure. */
  ok: boolean;
  failure?: string;
  prizes: { name: string; result: string }[];
  cpu?: CpuReport;
  frames: Frame[];
}

/** Is shown the world every so many simulated seconds. */
export interface Spectator {
  everyS: number;
  see(world: ClawWorld): Promise<void>;
}

/** The world says what was delivered; the firmware gives the reasons for the rest. */
export async function simulateDelivery(
  rig: ClawRig,
  engine: EngineChoice,
  cpu?: BoardName,
  spectator?: Spectator,
): Promise<DeliveryReport> {
  const { board, world } = await launchOn(rig, engine, clawWorld(rig), cpu);
  try {
    order(board, 'claw.auto()');
    while (spectator && board.seconds < LONGEST_S && ask(board, BUSY)) {
      await spectator.see(world);
      board.advance(spectator.everyS);
    }
    const finished = runUntilIdle(board, LONGEST_S);
    board.advance(0.1);
    const claims = ask(board, 'claw.results()') as string[];
    const prizes = rig.prizes.map(({ name }, i) => ({
      name,
      result: world.delivered.includes(name) ? 'delivered' : claims[i] === 'delivered' ? 'missed' : claims[i],
    }));
    const status = askStatus(board);
    let failure: string | undefined;
    if (world.collision) failure = `touched ${world.collision.with} at ${world.collision.t.toFixed(2)} s`;
    else if (!finished || hasAlarm(status)) failure = `the claw says: ${status}`;
    return { ok: !failure, failure, prizes, cpu: board.cpu?.report(), frames: world.frames };
  } finally {
    board.close();
  }
}
