import type { BoardName } from '../../board-profiles/boards/index.ts';
import { steppersOf } from '../../board-profiles/motors.ts';
import type { Rig } from '../../board-profiles/rig-schema.ts';
import type { World } from '../../hal/mock/wiring.ts';
import { Stuck } from '../../sim/engines/stuck.ts';
import { timeLimit } from '../../sim/engines/time-limit.ts';
import { rounded } from '../../sim/rounded.ts';
import { armWorld } from '../../sim/worlds/arm-world.ts';
import { benchWorld } from '../../sim/worlds/bench-world.ts';
import { clawWorld } from '../../sim/worlds/claw-world.ts';
import { gantryWorld } from '../../sim/worlds/gantry-world.ts';
import { mazeWorld, type Floor } from '../../sim/worlds/maze-world.ts';
import type { Maze } from '../../sim/worlds/maze.ts';
import { drawCpu } from '../draw/cpu.ts';
import { drawClaw } from '../draw/delivery.ts';
import { drawGantry } from '../draw/gantry.ts';
import { describeModels } from '../parts/named.ts';
import { briefMouse, cellAt } from '../runs/contest.ts';
import { launchOn, type EngineChoice } from '../runs/engines.ts';
import { stimulusOf } from '../runs/inputs.ts';
import { followPrizes, type PrizeBox } from '../runs/operate.ts';
import { isBusy, type Session } from './session.ts';

interface Watcher {
  /** What someone watching the robot would see, one phrase for each thing that can change. */
  look(): string[];
  claw?: PrizeBox;
  picture?: Session['picture'];
}

const phrasesOf = (rig: Rig, angles: Record<string, number>): string[] =>
  Object.entries(angles).map(
    ([name, angle]) =>
      `${name} is at ${rounded(angle, 1)} ${'drive' in (steppersOf(rig)[name] ?? {}) ? 'mm' : 'degrees'}`,
  );

const touchOf = (collision?: { with: string }): string => (collision ? `it touched ${collision.with}` : '');
const CRASH = /^(it touched|the mouse hit a wall)/;

function watcher(rig: Rig, maze: Maze, floor?: Floor): World<Watcher> {
  return (wiring) => {
    if (rig.kind === 'mouse') {
      const world = mazeWorld(rig, maze, floor)(wiring);
      return {
        look: () => [
          `the mouse ${world.crash ? 'hit a wall' : 'is'} in cell ${cellAt(world.poses.at(-1)!, world.cellMm)}`,
        ],
      };
    }
    if (rig.kind === 'arm') {
      const world = armWorld(rig)(wiring);
      const tip = (): string => `the tip is at ${world.tip.map((mm) => rounded(mm, 0)).join(' ')} mm`;
      return { look: () => [...phrasesOf(rig, world.angles), tip(), touchOf(world.collision)] };
    }
    if (rig.kind === 'gantry') {
      const claw = gantryWorld(rig)(wiring);
      return {
        look: () => [...phrasesOf(rig, claw.angles), touchOf(claw.collision)],
        claw,
        picture: (rows) => drawGantry(rig, claw, rows),
      };
    }
    if (rig.kind === 'claw') {
      const claw = clawWorld(rig)(wiring);
      return {
        look: () => [...phrasesOf(rig, claw.angles), touchOf(claw.certainCollision)],
        claw,
        picture: (rows) => drawClaw(rig, claw, rows),
      };
    }
    const { angles } = benchWorld(rig)(wiring);
    return { look: () => phrasesOf(rig, angles) };
  };
}

/** Its news is any crash, and where things came to rest, as the world saw it through the pins. */
export async function openSimSession(
  rig: Rig,
  engine: EngineChoice,
  maze: Maze,
  floor?: Floor,
  cpu?: BoardName,
  stuckMs?: number,
): Promise<Session> {
  const { board, world, parts } = await launchOn(rig, engine, watcher(rig, maze, floor), cpu);
  const { claw, picture } = world;
  const look = (): string[] => [...world.look(), ...describeModels(parts)];
  if (rig.kind === 'mouse') briefMouse(board, maze);
  let reported = look();
  let [glimpsed, still] = [reported, false];
  const keepPrizes = followPrizes(board, claw);
  // The other engines are far slower, and watch themselves.
  const inTime = engine === 'node' ? timeLimit(stuckMs) : (action: () => void) => action();
  const mishaps: string[] = [];

  /** Returns what the action prints. An endless loop in it ends as on a real board. */
  function watched(action: () => string[] | void): string[] {
    let printed: string[] = [];
    try {
      inTime(() => (printed = action() ?? []));
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      mishaps.push(`error: ${error.message}`, '[sim] the watchdog reset the board');
      // What the loop printed may run to many thousands of lines.
      board.takePrinted();
      board.powerUp();
    }
    keepPrizes();
    return printed;
  }

  const session: Session = {
    simulated: true,
    picture,
    run: (statements) => Promise.resolve(watched(() => board.type(statements))),
    peek: (statements) => Promise.resolve(watched(() => board.peek(statements))),
    wait(seconds) {
      watched(() => board.advance(seconds));
      const seen = look();
      still = `${seen}` === `${glimpsed}`;
      glimpsed = seen;
      return Promise.resolve();
    },
    async news() {
      const printed = [...mishaps.splice(0), ...board.takePrinted()];
      const changes = glimpsed.filter((phrase, i) => phrase !== reported[i]);
      const hasCrashed = changes.some((phrase) => CRASH.test(phrase));
      if (!hasCrashed && (!changes.length || !still || (await isBusy(session)))) return printed;
      reported = glimpsed;
      return [...printed, `[sim] ${changes.join(', ')}`];
    },
    stimulusOf: (text) => stimulusOf(board, parts, text),
    cpu: board.cpu,
    summary: cpu && (() => `\n${drawCpu(board.cpu!.report())}`),
    close: () => board.close(),
  };
  return session;
}
