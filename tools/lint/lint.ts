import { parseForESLint } from '@typescript-eslint/parser';
import type { TSESTree } from '@typescript-eslint/types';
import ts from 'typescript';
import { GLOBALS } from './builtins.ts';
import { when, type Complaint, type Context } from './rule.ts';
import { SYNTAX_RULES } from './syntax-rules.ts';
import { TYPE_RULES } from './type-rules.ts';

export interface Finding {
  file: string;
  line: number;
  problem: string;
  remedy: string;
}

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ['lib.esnext.d.ts'],
  types: [],
  strict: true,
  allowImportingTsExtensions: true,
  noEmit: true,
};

/** Types leave nothing in the bundle. */
const TYPE_KEYS = ['typeAnnotation', 'returnType', 'typeArguments', 'typeParameters', 'implements'];
const TYPE_NODES = ['TSInterfaceDeclaration', 'TSTypeAliasDeclaration', 'TSDeclareFunction'];

function lintFile(program: ts.Program, source: ts.SourceFile): Finding[] {
  const file = source.fileName;
  const [broken] = program.getSyntacticDiagnostics(source);
  if (broken) {
    const line = source.getLineAndCharacterOfPosition(broken.start).line + 1;
    return [
      { file, line, problem: ts.flattenDiagnosticMessageText(broken.messageText, ' '), remedy: 'mend the syntax' },
    ];
  }

  const { ast, services, visitorKeys, scopeManager } = parseForESLint(source.text, {
    filePath: file,
    programs: [program],
    sourceType: 'module',
    lib: [],
  });
  const checker = program.getTypeChecker();
  const symbolAt = (node: TSESTree.Node): ts.Symbol | undefined =>
    checker.getSymbolAtLocation(services.esTreeNodeToTSNodeMap.get(node));
  const context: Context = {
    typeOf: (node) => checker.getTypeAtLocation(services.esTreeNodeToTSNodeMap.get(node)),
    isList: (type) => checker.isArrayType(type) || checker.isTupleType(type),
    builtinDeclaration(node) {
      const symbol = symbolAt(node);
      const declaration = symbol?.valueDeclaration ?? symbol?.declarations?.[0];
      return declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())
        ? declaration
        : undefined;
    },
  };
  const findings: Finding[] = [];

  function note(node: TSESTree.Node, complaint: Complaint): void {
    if (complaint) findings.push({ file, line: node.loc.start.line, problem: complaint[0], remedy: complaint[1] });
  }

  function visit(node: TSESTree.Node): void {
    if (TYPE_NODES.includes(node.type) || ('declare' in node && node.declare)) return;
    for (const rules of [SYNTAX_RULES, TYPE_RULES]) {
      const rule = rules[node.type] as ((node: TSESTree.Node, context: Context) => Complaint) | undefined;
      note(node, rule?.(node, context));
    }
    for (const key of visitorKeys[node.type] ?? []) {
      if (TYPE_KEYS.includes(key)) continue;
      for (const child of [node[key as keyof TSESTree.Node]].flat() as unknown as (TSESTree.Node | null)[]) {
        if (child) visit(Object.assign(child, { parent: node }));
      }
    }
  }

  visit(ast);
  for (const { identifier, isValueReference } of scopeManager.globalScope!.through) {
    const isUnknown = isValueReference && !['const', ...GLOBALS].includes(identifier.name) && !symbolAt(identifier);
    note(identifier, when(isUnknown, `${identifier.name} is not declared`, 'reach the board through a port'));
  }
  return findings;
}

const ownSources = (program: ts.Program): ts.SourceFile[] =>
  program.getSourceFiles().filter((source) => !source.isDeclarationFile);

/** These files and all that they import. */
export function sourcesOf(files: string[]): ts.SourceFile[] {
  return ownSources(ts.createProgram(files, { ...OPTIONS, lib: [] }));
}

/** Finds, in these files and all that they import, what the build cannot make behave on Espruino as it does in Node. */
export function lint(files: string[]): Finding[] {
  const program = ts.createProgram(files, OPTIONS);
  return ownSources(program).flatMap((source) => lintFile(program, source));
}
