// `npm run kernels`: builds each C file in firmware/kernels into the module beside it.
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { InputError } from '../errors.ts';
import { compileKernel, compilerVersion } from './compile.ts';
import { kernelSources, moduleFileOf, moduleOf } from './modules.ts';

try {
  for (const source of kernelSources()) {
    const code = compileKernel(source);
    writeFileSync(moduleFileOf(source), moduleOf(source, code, compilerVersion()!));
    console.log(`${basename(source)}: ${code.length} bytes`);
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
