import type { Command } from 'commander';
import { formatVerdict } from '../draw/verdict.ts';
import { verify } from '../link/verify.ts';
import { baudOption, connect, portOption, type LinkOptions } from './connect.ts';
import { jsonOption, output } from './options.ts';

async function verifyBoard(clawmouse: string, options: LinkOptions): Promise<void> {
  const { link } = await connect(options);
  const verdict = { ...(await verify(link).finally(link.close)), clawmouse };
  output(options, verdict, () => formatVerdict(verdict));
  if (!verdict.ok) process.exitCode = 1;
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description('test a flashed board, moving nothing, and print what a bug report needs')
    .addOption(portOption())
    .addOption(baudOption())
    .addOption(jsonOption())
    .action((options: LinkOptions) => verifyBoard(program.version()!, options));
}
