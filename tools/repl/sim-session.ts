import type { Rig } from '../../board-profiles/rig-schema.ts';
import type { World } from '../../hal/mock/wiring.ts';
import type { EngineName } from '../../sim/engines/index.ts';
import { benchWorld } from '../../sim/worlds/bench-world.ts';
import { clawWorld } from '../../sim/worlds/claw-world.ts';
import { mazeWorld, type Floor } from '../../sim/worlds/maze-world.ts';
import type { Maze } from '../../sim/worlds/maze.ts';
import { rounded } from '../../sim/worlds/rest.ts';
import { briefMouse, cellAt } from '../runs/contest.ts';
import { ask, launch } from '../runs/launch.ts';
import type { Session } from './session.ts';

/** What someone watching the robot would see, one phrase for each thing that can move. */
function watcher(rig: Rig, maze: Maze, floor?: Floor): World<() => string[]> {
  return (wiring) => {
    if (rig.kind === 'mouse') {
      const world = mazeWorld(rig, maze, floor)(wiring);
      return () => [`the mouse ${world.crash ? 'hit a wall' : 'is'} in cell ${cellAt(world.poses.at(-1)!)}`];
    }
    const { angles } = (rig.kind === 'claw' ? clawWorld(rig) : benchWorld(rig))(wiring);
    return () => Object.entries(angles).map(([name, angle]) => `${name} is at ${rounded(angle, 1)} degrees`);
  };
}

/** Its news is where things came to rest, as the world saw it through the pins. */
export async function openSimSession(rig: Rig, engine: EngineName, maze: Maze, floor?: Floor): Promise<Session> {
  const { board, world: look } = await launch(rig, engine, watcher(rig, maze, floor));
  if (rig.kind === 'mouse') briefMouse(board, maze);
  let reported = look();
  let [glimpsed, still] = [reported, false];
  return {
    simulated: true,
    run: (statements) => Promise.resolve(board.type(statements)),
    wait(seconds) {
      board.advance(seconds);
      const seen = look();
      still = `${seen}` === `${glimpsed}`;
      glimpsed = seen;
      return Promise.resolve();
    },
    news() {
      const printed = board.takePrinted();
      const changes = glimpsed.filter((phrase, i) => phrase !== reported[i]);
      if (!changes.length || !still || ask(board, 'busy()')) return printed;
      reported = glimpsed;
      return [...printed, `[sim] ${changes.join(', ')}`];
    },
    close: () => board.close(),
  };
}
