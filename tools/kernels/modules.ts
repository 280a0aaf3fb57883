import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { inPackage } from '../paths.ts';

export function kernelSources(): string[] {
  const folder = inPackage('firmware', 'kernels');
  return readdirSync(folder).flatMap((name) => (name.endsWith('.c') ? [join(folder, name)] : []));
}

export const moduleFileOf = (source: string): string => source.replace(/\.c$/, '.thumb.ts');

function withHeaders(file: string): string {
  const text = readFileSync(file, 'utf8').replaceAll('\r', '');
  return text.replace(/^#include "(.+)"/gm, (_, name: string) => withHeaders(join(dirname(file), name)));
}

/** Shows without a compiler whether the bytes were made from this source. */
export const digestOf = (source: string): string =>
  createHash('sha256').update(withHeaders(source)).digest('hex').slice(0, 12);

export function moduleOf(source: string, code: Buffer, gccVersion: string): string {
  const name = basename(source, '.c').toUpperCase().replaceAll('-', '_');
  return `// Made by \`npm run kernels\` from ${basename(source)} (${digestOf(source)}) with gcc ${gccVersion}: ${code.length} bytes.
export const ${name}_THUMB = /*@__PURE__*/ atob('${code.toString('base64')}');
`;
}
