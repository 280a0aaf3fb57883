import type { Command } from 'commander';
import { drawDelivery } from '../draw/delivery.ts';
import { loadRigOfKind } from '../rig/load.ts';
import { withScene } from '../rig/scene.ts';
import { simulateDelivery } from '../runs/delivery.ts';
import { simMouse, withContestOptions } from './contest-command.ts';
import { boardOption, engineOption, jsonOption, output, type Shared } from './options.ts';

async function simClaw(options: Shared & { rig: string; scene?: string }): Promise<void> {
  const own = loadRigOfKind('claw', options.rig, options.board);
  const rig = options.scene ? withScene(own, options.scene) : own;
  const report = await simulateDelivery(rig, options.engine);
  output(options, report, () => drawDelivery(rig, report));
  if (!report.ok) process.exitCode = 1;
}

async function demo({ engine }: Shared): Promise<void> {
  console.log('The mouse: its bundle runs a contest in a generated maze.\n');
  await simMouse({ engine, rig: 'mouse', noise: 1, seed: 1 });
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

  withContestOptions(simulation('mouse', 'run a whole contest, or a sweep of them')).action(simMouse);
  simulation('claw', 'deliver every prize that can be had')
    .option('--scene <file>', "a scene file; without one, the rig's own box and prizes")
    .action(simClaw);
  program
    .command('demo')
    .description('run a contest and a claw delivery, and draw both')
    .addOption(engineOption())
    .action(demo);
}
