import { onTestFinished } from 'vitest';
import { benchWorld } from '../../sim/worlds/bench-world.ts';
import { loadRig } from '../../tools/rig/load.ts';
import { launch } from '../../tools/runs/launch.ts';

/** A rig's bundle on a virtual board. `say` types a line and returns the reply. */
export async function powerUp(name, { engine = 'node', world = benchWorld, board: boardName } = {}) {
  const rig = loadRig(name, boardName);
  const launched = await launch(rig, engine, world(rig));
  onTestFinished(() => launched.board.close());
  return { ...launched, rig, say: (line) => launched.board.type(line).join('\n') };
}
