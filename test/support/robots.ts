import { expect, onTestFinished } from 'vitest';
import { benchWorld } from '../../sim/worlds/bench-world.ts';
import { loadRig } from '../../tools/rig/load.ts';
import { launch } from '../../tools/runs/launch.ts';
import { runUntilIdle } from '../../tools/runs/operate.ts';

/**
 * A rig's bundle on a virtual board. `say` types a line and returns the reply at once. `carryOut` waits until the
 * robot is idle, and returns all that it printed. With `cpu`, code takes that board's time; see `board.cpu.report()`.
 */
export async function powerUp(name, { engine = 'node', world = benchWorld, board: boardName, cpu } = {}) {
  const rig = typeof name === 'string' ? loadRig(name, boardName ?? cpu) : name;
  const launched = await launch(rig, engine, world(rig), cpu);
  const { board } = launched;
  onTestFinished(() => board.close());
  function carryOut(line) {
    const reply = board.type(line);
    expect(runUntilIdle(board, board.seconds + 200), `${line} never ended`).toBe(true);
    return [...reply, ...board.takePrinted()].join('\n');
  }
  /** A refusal drops what is queued behind it, so this waits for each command before it gives the next. */
  const oneByOne = (line) => line.split('; ').map(carryOut).join('\n');
  return { ...launched, rig, say: (line) => board.type(line).join('\n'), carryOut, oneByOne };
}

/** Calls `look` every 5 ms of the board's time from now on. */
export function watch(board, look) {
  board.plug((wiring) => wiring.every(5, look));
}

/** Within this distance on each axis. */
export const near = (values, within) => ({
  asymmetricMatch: (actual) => values.every((value, i) => Math.abs(actual[i] - value) <= within),
  toString: () => `near ${values}`,
  toAsymmetricMatcher: () => `within ${within} of ${values}`,
});
