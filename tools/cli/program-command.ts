import { Option, type Command } from 'commander';
import { STATUS } from '../../sim/own-names.ts';
import { InputError, JobError } from '../errors.ts';
import { readMazeFile } from '../formats/maze-file.ts';
import { generateMaze } from '../maze/generate.ts';
import { openSimSession } from '../repl/sim-session.ts';
import { loadRig } from '../rig/load.ts';
import { boardOption, engineOption, jsonOption, output, wholeNumber, type Shared } from './options.ts';

const LOOKS_A_SECOND = 10;
/** How a refusal, an exception and a crash begin. */
const TROUBLE = /^(error|Uncaught|alarm|\[sim\] .*(hit a wall|it touched))/;

async function simProgram(name: string, options: Shared & { seconds: number; maze?: string }): Promise<void> {
  const rig = loadRig(name, options.board);
  if (!rig.program) throw new InputError(`${name} has no "program"; clawmouse init makes a rig with one`);
  const maze = options.maze ? readMazeFile(options.maze) : generateMaze(16, 1);
  const session = await openSimSession(rig, options.engine, maze);
  let trouble: string | undefined;

  function show(seconds: number, lines: string[]): void {
    for (const line of lines) {
      output(options, { seconds, line }, () => `${seconds.toFixed(1).padStart(5)} s  ${line}`);
      if (TROUBLE.test(line)) trouble ??= `at ${seconds} s: ${line.replace(/^error: /, '')}`;
    }
  }

  try {
    for (let look = 1; look <= options.seconds * LOOKS_A_SECOND; look++) {
      await session.wait(1 / LOOKS_A_SECOND);
      show(look / LOOKS_A_SECOND, await session.news());
    }
    show(options.seconds, await session.run(STATUS));
  } finally {
    session.close();
  }
  if (trouble) throw new JobError(trouble);
}

export function addProgramCommand(sim: Command): void {
  sim
    .command('program')
    .description("run a rig's own program, and say what it prints and where things come to rest")
    .argument('<rig>', 'a rig file that names a program')
    .addOption(new Option('--seconds <count>', "of the robot's time").argParser(wholeNumber).default(15))
    .option('--maze <file>', 'the maze that a mouse stands in')
    .addOption(boardOption())
    .addOption(engineOption())
    .addOption(jsonOption())
    .action(simProgram);
}
