import type { NodePath } from '@babel/core';
import * as t from '@babel/types';

export type Binding = NonNullable<ReturnType<NodePath['scope']['getBinding']>>;

/** Visits a node and all within it, parents first. It does not enter a node for which `visit` gives false. */
export function walk(
  node: t.Node,
  visit: (node: t.Node, parent?: t.Node) => boolean | void,
  parent?: t.Node,
): void {
  if (visit(node, parent) === false) return;
  for (const key of t.VISITOR_KEYS[node.type]) {
    const children = (node as unknown as Record<string, t.Node | null | (t.Node | null)[]>)[key];
    for (const child of Array.isArray(children) ? children : [children]) if (child) walk(child, visit, node);
  }
}

export function contains(node: t.Node, isSought: (inner: t.Node) => boolean): boolean {
  let found = false;
  walk(node, (inner) => !(found ||= isSought(inner)));
  return found;
}

export type Definition = t.ObjectProperty | t.ObjectMethod | t.ClassMethod;

export const isDefinition = (node: t.Node): node is Definition =>
  node.type === 'ObjectProperty' || node.type === 'ObjectMethod' || node.type === 'ClassMethod';

/** The name of the field that this node defines or reaches, if it is spelt out. */
export function fieldOf(node: t.Node): string | undefined {
  if (node.type === 'MemberExpression') return node.computed ? undefined : (node.property as t.Identifier).name;
  if (!isDefinition(node) || node.computed) return undefined;
  return t.isIdentifier(node.key) ? node.key.name : t.isStringLiteral(node.key) ? node.key.value : undefined;
}

/** Whether an identifier names a variable, and not a field. */
export function isVariable(node: t.Node, parent?: t.Node): node is t.Identifier {
  if (node.type !== 'Identifier' || !parent) return false;
  if (parent.type === 'MemberExpression') return parent.computed || parent.object === node;
  return !isDefinition(parent) || parent.computed || parent.key !== node;
}

export const isWritten = (node: t.Node, parent?: t.Node): boolean =>
  (t.isAssignmentExpression(parent) && parent.left === node) ||
  t.isUpdateExpression(parent) ||
  t.isUnaryExpression(parent, { operator: 'delete' });

export const usesOwnContext = (node: t.Node): boolean =>
  contains(node, (inner) => t.isThisExpression(inner) || t.isIdentifier(inner, { name: 'arguments' }));

/** Every call of a declared function, unless it is also used in some other way. */
export function callsOf(binding: Binding | undefined): NodePath<t.CallExpression>[] | undefined {
  if (!binding?.constant || !binding.path.isFunctionDeclaration()) return undefined;
  const uses = binding.referencePaths;
  const areCalls = uses.every((use) => use.key === 'callee' && use.parentPath!.isCallExpression());
  return areCalls ? uses.map((use) => use.parentPath as NodePath<t.CallExpression>) : undefined;
}

export const declaration = (kind: 'var' | 'const', pairs: [string, t.Expression?][]): t.VariableDeclaration =>
  t.variableDeclaration(
    kind,
    pairs.map(([name, value]) => t.variableDeclarator(t.identifier(name), value)),
  );

/** The function that stands round the whole of a minified bundle. */
export function wrapperOf(program: NodePath<t.Program>): NodePath<t.Function> | undefined {
  let wrapper: NodePath<t.Function> | undefined;
  program.traverse({
    Function(path) {
      if (path.key === 'callee' && t.isBlockStatement(path.node.body)) wrapper ??= path;
      path.skip();
    },
  });
  return wrapper;
}

/** Turns one node into another, wherever it stands. */
export function become(node: t.Node, other: t.Node): void {
  const { loc } = node;
  const copy = { ...other };
  for (const key of Object.keys(node)) delete node[key as keyof t.Node];
  Object.assign(node, { loc }, copy);
}

/** Such as `Math.cos`, which has nothing to do with the firmware's fields of that name. */
export const isStaticMember = (node: t.Node): boolean =>
  t.isMemberExpression(node) && t.isIdentifier(node.object) && ['Math', 'JSON'].includes(node.object.name);
