import type { Command } from 'commander';
import { formatTable } from '../draw/table.ts';
import { listPorts } from '../link/transport.ts';
import { addBackupCommands } from './backup-commands.ts';
import { addFlashCommand } from './flash-command.ts';
import { jsonOption, type Shared } from './options.ts';
import { addReplCommand } from './repl-command.ts';
import { addVerifyCommand } from './verify-command.ts';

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

export function addBoardCommands(program: Command): void {
  addFlashCommand(program);
  addVerifyCommand(program);
  addBackupCommands(program);
  program.command('ports').description('list serial ports').addOption(jsonOption()).action(ports);
  addReplCommand(program);
}
