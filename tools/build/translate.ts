import { relative, resolve } from 'node:path';
import ts from 'typescript';
import { InputError } from '../errors.ts';
import { lint, sourcesOf } from '../lint/lint.ts';
import { lower } from './lower.ts';

/** JavaScript and its source map, by the path of the TypeScript file. */
export type Modules = Record<string, { code: string; map?: string }>;

const compilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  sourceMap: true,
  inlineSources: true,
  useDefineForClassFields: false,
  verbatimModuleSyntax: true,
};

/** Lints an entry file and all that it imports, takes their types off, and lowers their syntax. */
export function translate(entry: string): Modules {
  const lines = lint([entry]).map(
    ({ file, line, problem, remedy }) => `${relative('.', file)}:${line}: ${problem}; ${remedy}`,
  );
  if (lines.length) throw new InputError(lines.join('\n'));
  const modules: Modules = {};
  for (const { fileName, text } of sourcesOf([entry])) {
    const { outputText, sourceMapText } = ts.transpileModule(text, { fileName, compilerOptions });
    modules[resolve(fileName)] = lower(outputText, sourceMapText!);
  }
  return modules;
}
