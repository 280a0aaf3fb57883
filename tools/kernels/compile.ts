import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { InputError } from '../errors.ts';

/** Jump tables and idioms for loops would call libgcc and libc. Every pointer is into one array, whatever its type. */
const FLAGS = [
  ...['-std=c11', '-Wall', '-Wextra', '-Werror', '-mcpu=cortex-m0plus', '-mthumb', '-Os', '-fwrapv'],
  ...['-ffreestanding', '-fPIE', '-ffunction-sections', '-fno-jump-tables', '-fno-tree-loop-distribute-patterns'],
  '-fno-strict-aliasing',
];

const LAYOUT = 'SECTIONS { .text 0 : { *(.text.entry) *(.text*) *(.rodata*) } }';

/** These are worked out when linking, and hold wherever the code lies. */
const RELATIVE = /^R_ARM_(REL32|THM_CALL|THM_JUMP\d+)$/;

function run(tool: string, args: string[], cwd?: string): string {
  const { error, status, stdout, stderr } = spawnSync(`arm-none-eabi-${tool}`, args, { cwd, encoding: 'utf8' });
  if (error) throw new InputError(`kernels need arm-none-eabi-${tool} on PATH (Debian: gcc-arm-none-eabi)`);
  if (status) throw new InputError(stderr.trim());
  return stdout;
}

export function compilerVersion(): string | undefined {
  return spawnSync('arm-none-eabi-gcc', ['-dumpversion'], { encoding: 'utf8' }).stdout?.trim() || undefined;
}

/** Why this object file cannot run alone from any address, if it cannot. */
function faultIn(folder: string): string | undefined {
  const symbols = [...run('nm', ['kernel.o'], folder).matchAll(/^.{8} (\w) (.+)$/gm)];
  const named = (kinds: string): string[] =>
    symbols.filter(([, kind]) => kinds.includes(kind)).map((match) => match[2]);
  const relocations = run('objdump', ['-r', 'kernel.o'], folder).match(/R_ARM_\w+/g) ?? [];
  const absolute = relocations.find((kind) => !RELATIVE.test(kind));
  if (!named('T').includes('entry')) return 'has no function named entry';
  if (named('U').length) return `needs ${named('U').join(', ')}; a kernel has no library, not even for division`;
  if (named('BbCDd').length) return `keeps ${named('BbCDd').join(', ')} outside its array`;
  return absolute && `needs the relocation ${absolute}, so it would run at one address only`;
}

/** The ARMv6-M code of a C file, with `entry` at offset 0. */
export function compileKernel(file: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'clawmouse-kernel-'));
  try {
    run('gcc', [...FLAGS, '-c', resolve(file), '-o', 'kernel.o'], folder);
    const fault = faultIn(folder);
    if (fault) throw new InputError(`${basename(file)} ${fault}`);
    writeFileSync(join(folder, 'layout.ld'), LAYOUT);
    run('ld', ['-T', 'layout.ld', '--gc-sections', '-e', 'entry', 'kernel.o', '-o', 'kernel.elf'], folder);
    run('objcopy', ['-O', 'binary', '-j', '.text', 'kernel.elf', 'kernel.bin'], folder);
    return readFileSync(join(folder, 'kernel.bin'));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
