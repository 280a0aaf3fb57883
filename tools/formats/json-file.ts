import {
  findNodeAtLocation,
  getNodeValue,
  parseTree,
  printParseErrorCode,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import type { z } from 'zod';
import { InputError } from '../errors.ts';
import { readTextFile } from './text-file.ts';

export type FieldPath = (string | number)[];

export interface Fault {
  path: FieldPath;
  message: string;
}

export interface JsonFile<T> {
  value: T;
  /** "file:line: field: message" */
  describe(fault: Fault): string;
}

const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

function repeatedKey(node: Node): Node | undefined {
  const children = node.children ?? [];
  const seen = new Set<unknown>();
  for (const child of children) {
    const key = child.type === 'property' ? child.children![0] : undefined;
    if (key && seen.has(key.value)) return key;
    if (key) seen.add(key.value);
    const inner = repeatedKey(child);
    if (inner) return inner;
  }
  return undefined;
}

function parse(file: string, text: string): Node {
  const errors: ParseError[] = [];
  let tree, twice;
  try {
    tree = parseTree(text, errors, { allowTrailingComma: true });
    twice = tree && !errors.length && repeatedKey(tree);
  } catch {
    throw new InputError(`${file}: nested too deeply`);
  }
  if (!text.trim()) throw new InputError(`${file}: the file is empty`);
  if (errors.length) {
    const cause = printParseErrorCode(errors[0].error)
      .replace(/(?<=.)[A-Z]/g, ' $&')
      .toLowerCase();
    throw new InputError(`${file}:${lineAt(text, errors[0].offset)}: not valid JSON: ${cause}`);
  }
  if (twice)
    throw new InputError(`${file}:${lineAt(text, twice.offset)}: ${JSON.stringify(twice.value)} is given twice`);
  return tree!;
}

function faultsOf(issue: z.core.$ZodIssue, tree: Node): Fault[] {
  const path = issue.path as FieldPath;
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((key) => ({ path: [...path, key], message: 'no such field' }));
  if (issue.code === 'invalid_key') return [{ path, message: issue.issues[0].message }];
  const absent = issue.code !== 'custom' && !findNodeAtLocation(tree, path);
  return [{ path, message: absent ? 'missing' : issue.message }];
}

/** Reads JSON with comments and trailing commas, and reports every fault against the schema with its line. */
export function readJsonFile<T>(file: string, schema: z.ZodType<T>): JsonFile<T> {
  const text = readTextFile(file);
  const tree = parse(file, text);

  function describe({ path, message }: Fault): string {
    let node: Node | undefined;
    for (let depth = path.length; !node; depth--) node = findNodeAtLocation(tree, path.slice(0, depth));
    return `${file}:${lineAt(text, node.offset)}: ${path.length ? `${path.join('.')}: ` : ''}${message}`;
  }

  const result = schema.safeParse(getNodeValue(tree));
  if (result.success) return { value: result.data, describe };
  const faults = result.error.issues.flatMap((issue) => faultsOf(issue, tree));
  throw new InputError(faults.slice(0, 20).map(describe).join('\n'));
}
