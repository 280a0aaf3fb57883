import type { MouseRig } from '../board-profiles/rig-schema.ts';
import type { CpuReport } from '../sim/cpu/ledger.ts';
import type { VirtualBoard } from '../sim/virtual-board.ts';
import { mazeWorld } from '../sim/worlds/maze-world.ts';
import type { Maze } from '../sim/worlds/maze.ts';
import { drawCpu } from '../tools/draw/cpu.ts';
import { loadRigOfKind } from '../tools/rig/load.ts';
import { briefMouse, cellAt, CONTEST_S, timeRuns } from '../tools/runs/contest.ts';
import { launch } from '../tools/runs/launch.ts';
import { order, runUntilIdle } from '../tools/runs/operate.ts';
import type { Section } from './section.ts';
import { runTextbookMouse } from './textbook/measure.ts';
import { inMs, mean, sum } from './times.ts';

interface Contest {
  isFinished: boolean;
  /** From `mouse.run()` until the mouse has been to the goal and is in the start cell again. */
  searchS: number | undefined;
  /** From the first tick after `mouse.run()` to the end of the last run. */
  cpu: CpuReport;
  controlTicks: number;
}

/** Each tick flashes an emitter once for each sensor that shares it. */
function ticksOf({ sensors }: MouseRig, board: VirtualBoard): number {
  const emitters = Object.values(sensors).flatMap((sensor) => (sensor.type === 'reflective' ? sensor.emitter : []));
  return board.chip.pin(emitters[0]).edges / emitters.filter((pin) => pin === emitters[0]).length;
}

async function playOnPico(rig: MouseRig, maze: Maze, isPlanningFree = false): Promise<Contest> {
  const { board, world } = await launch(rig, 'node', mazeWorld(rig, maze, { noise: 1, seed: 1 }), 'pico');
  const cpu = board.cpu!;
  briefMouse(board, maze);
  runUntilIdle(board, CONTEST_S);
  board.advance(1);
  cpu.chargesOnlyIntervals = isPlanningFree;
  const startS = board.seconds;
  order(board, 'mouse.run()');
  cpu.startReport();
  const ticksBefore = ticksOf(rig, board);
  const isIdle = runUntilIdle(board, startS + CONTEST_S, () => !!world.mishap);
  const runs = timeRuns(maze, world.poses);
  const goalS = runs.length ? runs[0].startS + runs[0].seconds : Infinity;
  const home = world.poses.find((pose) => pose[0] > goalS && `${cellAt(pose)}` === `${maze.start}`);
  return {
    isFinished: isIdle && !world.mishap && runs.length > 1,
    searchS: home && home[0] - startS,
    cpu: cpu.report(),
    controlTicks: ticksOf(rig, board) - ticksBefore,
  };
}

export const mouseSection: Section = async ({ mazes }) => {
  const rig = loadRigOfKind('mouse', 'mouse');
  const [paid, free]: Contest[][] = [[], []];
  for (const maze of mazes) {
    paid.push(await playOnPico(rig, maze));
    free.push(await playOnPico(rig, maze, true));
  }
  const { alone, cellMs } = await runTextbookMouse(mazes.slice(0, 2));
  const seconds = sum(paid.map(({ cpu }) => cpu.seconds));
  const controlHz = sum(paid.map(({ controlTicks }) => controlTicks)) / seconds;
  const share = sum(paid.map(({ cpu }) => cpu.interrupts.share * cpu.seconds)) / seconds;
  const finished = paid.filter(({ isFinished }) => isFinished).length;
  const searchS = (contests: Contest[]): number => sum(contests.map((each) => each.searchS ?? NaN));
  const waiting = 1 - searchS(free) / searchS(paid);
  const slowest = paid.reduce((a, b) => (b.cpu.interrupts.worstMs > a.cpu.interrupts.worstMs ? b : a));
  return {
    rows: [
      {
        work: 'Mouse control rate; its share of the processor, with the steps',
        textbook: `${inMs(alone.ticks.meanMs)} a tick, with no turns or edges`,
        ours: `${controlHz.toFixed(0)} Hz; ${(100 * share).toFixed(0)}%`,
        target: '500 Hz; 45%',
        isMet: finished === mazes.length && controlHz >= 500 && share <= 0.45,
      },
      {
        work: 'Time a search spends waiting for a plan',
        textbook: `${inMs(mean(cellMs))} a cell`,
        ours: isNaN(waiting) ? 'a search failed' : `${(100 * waiting).toFixed(1)}%`,
        target: 'under 1%',
        isMet: waiting < 0.01,
      },
    ],
    text: `The mouse finished ${finished} of ${mazes.length} contests. That with the worst interrupt:\n${drawCpu(slowest.cpu)}`,
  };
};
