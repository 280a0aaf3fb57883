import { Option, type Command } from 'commander';
import { drawContest } from '../draw/contest.ts';
import { drawDelivery } from '../draw/delivery.ts';
import { readMazeFile } from '../formats/maze-file.ts';
import { generateMaze } from '../maze/generate.ts';
import { loadRigOfKind } from '../rig/load.ts';
import { withScene } from '../rig/scene.ts';
import { simulateContest } from '../runs/contest.ts';
import { simulateDelivery } from '../runs/delivery.ts';
import { boardOption, engineOption, jsonOption, output, wholeNumber, type Shared } from './options.ts';

async function simMouse(options: Shared & { rig: string; maze?: string; seed: number }): Promise<void> {
  const maze = options.maze ? readMazeFile(options.maze) : generateMaze(16, options.seed);
  const report = await simulateContest(loadRigOfKind('mouse', options.rig, options.board), maze, options.engine);
  output(options, report, () => drawContest(maze, report));
  if (!report.ok) process.exitCode = 1;
}

async function simClaw(options: Shared & { rig: string; scene?: string }): Promise<void> {
  const own = loadRigOfKind('claw', options.rig, options.board);
  const rig = options.scene ? withScene(own, options.scene) : own;
  const report = await simulateDelivery(rig, options.engine);
  output(options, report, () => drawDelivery(rig, report));
  if (!report.ok) process.exitCode = 1;
}

async function demo({ engine }: Shared): Promise<void> {
  console.log('The mouse: its bundle runs a contest in a generated maze.\n');
  await simMouse({ engine, rig: 'mouse', seed: 1 });
  console.log('\nThe claw: its bundle fetches every prize that it can.\n');
  await simClaw({ engine, rig: 'claw' });
  console.log('\nNext, move a servo yourself: npx clawmouse repl --sim servos');
}

export function addSimCommands(program: Command): void {
  const sim = program.command('sim').description("run a rig's bundle in a simulated world");
  const simulation = (kind: string, description: string): Command =>
    sim
      .command(kind)
      .description(description)
      .option('--rig <rig>', `a ${kind} rig file`, kind)
      .addOption(boardOption())
      .addOption(engineOption())
      .addOption(jsonOption());

  simulation('mouse', 'run a whole contest')
    .option('--maze <file>', 'a maze file; without one, a maze is generated from the seed')
    .addOption(new Option('--noise <level>', 'errors in the world; 0 is ideal').choices(['0']).default('0'))
    .option('--seed <number>', 'the same seed gives the same contest', wholeNumber, 1)
    .action(simMouse);
  simulation('claw', 'deliver every prize that can be had')
    .option('--scene <file>', "a scene file; without one, the rig's own box and prizes")
    .action(simClaw);
  program
    .command('demo')
    .description('run a contest and a claw delivery, and draw both')
    .addOption(engineOption())
    .action(demo);
}
