import progress from 'cli-progress';
import { Option, type Command } from 'commander';
import { BOARDS, type BoardName } from '../../board-profiles/boards/index.ts';
import { buildForBoard } from '../build/fit.ts';
import { formatTable } from '../draw/table.ts';
import { InputError } from '../errors.ts';
import { readMazeFile } from '../formats/maze-file.ts';
import { flash } from '../link/flash.ts';
import { openLink } from '../link/link.ts';
import { listPorts, onlyPort } from '../link/transport.ts';
import { generateMaze } from '../maze/generate.ts';
import { openPortSession } from '../repl/port-session.ts';
import { runPrompt } from '../repl/prompt.ts';
import { openSimSession } from '../repl/sim-session.ts';
import { loadRig } from '../rig/load.ts';
import { cpuOption, type CpuOption } from './cpu-option.ts';
import {
  baudOption,
  boardOption,
  engineOption,
  jsonOption,
  noiseLevel,
  output,
  portOption,
  RIG_HELP,
  warnOfMemory,
  type Shared,
} from './options.ts';

interface LinkOptions extends Shared {
  port?: string;
  baud?: number;
}

/** USB boards ignore the rate. */
const usualBaud = (board?: BoardName): number => (board === 'esp32' ? 115_200 : 9600);

async function flashRig(name: string, options: LinkOptions): Promise<void> {
  const rig = loadRig(name, options.board);
  const { image } = await buildForBoard(name, rig);
  warnOfMemory(rig);
  const port = options.port ?? onlyPort(await listPorts());
  const link = await openLink(port, options.baud ?? usualBaud(rig.board));
  const bar = new progress.SingleBar(
    { format: 'uploading [{bar}] {percentage}%', noTTYOutput: true, notTTYSchedule: 1000 },
    progress.Presets.legacy,
  );
  let checksum: string;
  try {
    const crc = await flash(link, BOARDS[rig.board], image, (fraction) =>
      bar.isActive ? bar.update(fraction) : bar.start(1, fraction),
    );
    checksum = crc.toString(16).padStart(8, '0');
  } finally {
    bar.stop();
    link.close();
  }
  const result = { port, board: rig.board, bytes: image.length, checksum };
  output(
    options,
    result,
    () => `${name} is stored on ${port} and running: ${image.length} bytes, checksum ${checksum} read back`,
  );
}

async function ports(options: Shared): Promise<void> {
  const found = await listPorts();
  if (options.json) for (const port of found) console.log(JSON.stringify(port));
  else
    console.log(
      found.length
        ? formatTable(found.map((port) => [port.path, port.usb ?? '', port.manufacturer ?? '']))
        : 'no serial ports',
    );
}

async function repl(
  options: LinkOptions & CpuOption & { sim?: string; maze?: string; noise?: number },
): Promise<void> {
  if (options.cpu && !options.sim) throw new InputError('--cpu needs --sim');
  const session = options.sim
    ? await openSimSession(
        loadRig(options.sim, options.board ?? options.cpu),
        options.engine,
        options.maze ? readMazeFile(options.maze) : generateMaze(16, 1),
        options.noise === undefined ? undefined : { noise: options.noise, seed: 1 },
        options.cpu,
      )
    : await openPortSession(options.port ?? onlyPort(await listPorts()), options.baud ?? usualBaud(options.board));
  if (!(await runPrompt(session))) process.exitCode = 1;
}

export function addBoardCommands(program: Command): void {
  program
    .command('flash')
    .description('build a rig, store it on a board and verify it')
    .argument('<rig>', RIG_HELP)
    .addOption(boardOption())
    .addOption(portOption())
    .addOption(baudOption())
    .addOption(jsonOption())
    .action(flashRig);
  program.command('ports').description('list serial ports').addOption(jsonOption()).action(ports);
  program
    .command('repl')
    .description("open a robot's prompt, real or simulated")
    .addOption(portOption())
    .addOption(baudOption())
    .addOption(new Option('--sim <rig>', `simulate ${RIG_HELP}`).conflicts(['port', 'baud']))
    .addOption(engineOption().conflicts('port'))
    .addOption(cpuOption().conflicts(['port', 'baud']))
    .addOption(boardOption())
    .addOption(new Option('--maze <file>', 'the maze that a simulated mouse stands in').conflicts('port'))
    .addOption(
      new Option('--noise <level>', "errors in a simulated mouse's world; none by default")
        .argParser(noiseLevel)
        .conflicts('port'),
    )
    .action(repl);
}
