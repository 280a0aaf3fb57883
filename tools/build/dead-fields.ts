import * as t from '@babel/types';
import { hasEffects } from './effects.ts';
import { become, contains, fieldOf, isDefinition, isStaticMember, isVariable, isWritten, walk } from './syntax.ts';

const BUILT_INS = [Object, Array, String, Number, Function, Math, JSON, Promise, Reflect, DataView, Int8Array];

/** Code that the lint cannot see, such as Babel's helpers, may use any of JavaScript's own fields. */
const isJavaScripts = (name: string): boolean =>
  BUILT_INS.some((owner) => name in owner || ('prototype' in owner && name in owner.prototype));

/** The fields that the code defines or sets. It adds to `kept` those that may be reached by their names after all. */
function surveyFields(program: t.Program, kept: Set<string>): Set<string | undefined> {
  const defined = new Set<string | undefined>();
  const read = new Set<string>();
  walk(program, (node, parent) => {
    if (isDefinition(node) || isWritten(node, parent)) defined.add(fieldOf(node));
    else if (t.isMemberExpression(node) && !isStaticMember(node)) read.add(fieldOf(node) ?? '');
    const isKey =
      t.isMemberExpression(parent, { property: node }) || t.isBinaryExpression(parent, { operator: 'in' });
    if (t.isStringLiteral(node) && isKey) kept.add(node.value);
  });
  for (const name of read) if (!defined.has(name) && isJavaScripts(name)) kept.add(name);
  return defined;
}

/** The fields, each after a dot, and the variables that some code which can run reads. */
function findRead(program: t.Program, kept: Set<string>): Set<string> {
  const read = new Set([...kept].map((name) => `.${name}`));
  const waiting = new Map<string, t.Node[]>();

  /** The name that must be read for this node to matter. */
  function needOf(node: t.Node): string | undefined {
    if (t.isFunctionDeclaration(node)) return node.id!.name;
    if (t.isVariableDeclarator(node) && t.isIdentifier(node.id) && !hasEffects(node)) return node.id.name;
    return isDefinition(node) && fieldOf(node) && !hasEffects(node) ? `.${fieldOf(node)}` : undefined;
  }

  function note(name: string): void {
    if (read.has(name)) return;
    read.add(name);
    for (const node of waiting.get(name) ?? []) walk(node, visit);
  }

  function visit(node: t.Node, parent?: t.Node): boolean {
    const need = needOf(node);
    if (need && !read.has(need)) {
      waiting.set(need, [...(waiting.get(need) ?? []), node]);
      return false;
    }
    const isOnlySet = t.isAssignmentExpression(parent, { operator: '=' }) && parent.left === node;
    if (t.isMemberExpression(node) && !isOnlySet) note(`.${fieldOf(node)}`);
    if (isVariable(node, parent)) note(node.name);
    return true;
  }

  walk(program, visit);
  return read;
}

/** These read fields without naming them. */
const listsFields = (node: t.Node): boolean =>
  t.isForInStatement(node) || t.matchesPattern(node, 'Object.values') || t.matchesPattern(node, 'Object.entries');

/** Drops the fields and methods that nothing reads, and takes a field that nothing defines to be undefined. */
export function dropDeadFields(program: t.Program, kept: Set<string>): void {
  const defined = surveyFields(program, kept);
  const read = findRead(program, kept);
  const isListed = contains(program, listsFields);
  const isDead = (node: t.Node): boolean => !isListed && !!fieldOf(node) && !read.has(`.${fieldOf(node)}`);
  const isLive = (node: t.Node): boolean => !isDead(node) || hasEffects(node);
  walk(program, (node) => {
    if (t.isObjectExpression(node)) node.properties = node.properties.filter(isLive);
    if (t.isClassBody(node)) node.body = node.body.filter(isLive);
    while (t.isAssignmentExpression(node, { operator: '=' }) && !isLive(node.left)) become(node, node.right);
    const name = t.isMemberExpression(node) && !isStaticMember(node) && fieldOf(node);
    if (name && !defined.has(name) && !kept.has(name) && !hasEffects(node)) become(node, t.buildUndefinedNode());
  });
}
