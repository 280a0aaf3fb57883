import { findNodeAtLocation, getNodeValue, type Node } from 'jsonc-parser';
import { z } from 'zod';
import { InputError } from '../errors.ts';
import { parseJsonTree, withJsonSpaces } from './json-syntax.ts';
import { MOST_FAULTS } from './limits.ts';
import { meantBy } from './spelling.ts';
import { lineAt, readTextFile } from './text-file.ts';

export type FieldPath = (string | number)[];

export interface Fault {
  path: FieldPath;
  message: string;
}

export interface JsonFile<T> {
  value: T;
  /** "file:line: field: message" */
  describe(fault: Fault): string;
  /** Whether the file itself gives this field. */
  has(path: FieldPath): boolean;
  /** Checks one field against a further schema, as the whole was checked. */
  read<Field>(path: FieldPath, schema: z.ZodType<Field>): Field;
}

/** An issue does not say which keys were allowed, so its message is made to carry them. */
const allowedKeys: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === 'unrecognized_keys' && inst instanceof z.ZodObject ? Object.keys(inst.shape).join() : undefined;

function faultsOf(issue: z.core.$ZodIssue, tree: Node): Fault[] {
  const path = issue.path as FieldPath;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.slice(0, MOST_FAULTS).map((key) => {
      const meant = meantBy(key, issue.message.split(','));
      return { path: [...path, key], message: `no such field${meant ? `; did you mean ${meant}?` : ''}` };
    });
  }
  if (issue.code === 'invalid_union' && issue.errors.length && findNodeAtLocation(tree, path)?.type === 'object') {
    // Of the forms that an object may take, the one with the fewest faults is the one that was meant.
    const forms = issue.errors.map((issues) =>
      issues.flatMap((inner) => faultsOf({ ...inner, path: [...path, ...inner.path] }, tree)),
    );
    return forms.sort((a, b) => a.length - b.length)[0];
  }
  if (issue.code === 'invalid_key') return [{ path, message: issue.issues[0].message }];
  const absent = issue.code !== 'custom' && !findNodeAtLocation(tree, path);
  return [{ path, message: absent ? 'missing' : issue.message }];
}

export function checkTree<T>(tree: Node, schema: z.ZodType<T>): { value?: T; faults: Fault[] } {
  const { data, error } = schema.safeParse(getNodeValue(tree), { error: allowedKeys });
  const faults = error?.issues.slice(0, MOST_FAULTS).flatMap((issue) => faultsOf(issue, tree)) ?? [];
  return { value: data, faults: faults.slice(0, MOST_FAULTS) };
}

export const withField = ({ path, message }: Fault): string =>
  path.length ? `${path.map((key) => String(key).slice(0, 80)).join('.')}: ${message}` : message;

/** Reads JSON with comments and trailing commas, and reports every fault against the schema with its line. */
export function parseJsonFile<T>(saved: string, file: string, schema: z.ZodType<T>): JsonFile<T> {
  if (!saved.trim()) throw new InputError(`${file}: the file is empty`);
  const text = withJsonSpaces(saved);
  const at = (offset: number, message: string): string => `${file}:${lineAt(text, offset)}: ${message}`;
  const tree = parseJsonTree(text, (offset, message) => new InputError(at(offset, message)));

  function describe(fault: Fault): string {
    let node: Node | undefined;
    for (let depth = fault.path.length; !node; depth--) node = findNodeAtLocation(tree, fault.path.slice(0, depth));
    return at(node.offset, withField(fault));
  }

  function read<Field>(path: FieldPath, wanted: z.ZodType<Field>): Field {
    const { value, faults } = checkTree(findNodeAtLocation(tree, path)!, wanted);
    const lines = faults.map((fault) => describe({ ...fault, path: [...path, ...fault.path] }));
    if (lines.length) throw new InputError(lines.join('\n'));
    return value!;
  }

  return { value: read([], schema), describe, has: (path) => !!findNodeAtLocation(tree, path), read };
}

export function readJsonFile<T>(file: string, schema: z.ZodType<T>): JsonFile<T> {
  return parseJsonFile(readTextFile(file), file, schema);
}
