import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isMathAlias } from './math-aliases.ts';
import { walk, type Binding } from './syntax.ts';

/** Espruino declares a function or a `var` only when it gets there, so whatever is used earlier moves to the top. */
export function hoist(path: NodePath<t.Function>): void {
  const body = path.node.body;
  if (!t.isBlockStatement(body)) return;
  const early = Object.values(path.scope.bindings).filter(
    (binding) => binding.kind === 'var' && !isDeclaredFirst(binding, path),
  );
  const declarations = early.length
    ? [
        t.variableDeclaration(
          'var',
          early.map(({ identifier }) => t.variableDeclarator(t.cloneNode(identifier))),
        ),
      ]
    : [];
  // Espruino searches a scope from its start, so the names that are used most stay there.
  const isAliases = (node: t.Node): boolean =>
    t.isVariableDeclaration(node) && isMathAlias(node.declarations[0].id);
  const usesOf = ({ id }: t.FunctionDeclaration): number => path.scope.getBinding(id!.name)!.references;
  body.body = [
    ...body.body.filter(isAliases),
    ...body.body.filter((node) => t.isFunctionDeclaration(node)).sort((a, b) => usesOf(b) - usesOf(a)),
    ...declarations,
    ...body.body.filter((node) => !t.isFunctionDeclaration(node) && !isAliases(node)),
  ];
}

/** Whether every way to a use of the variable passes its declaration. */
function isDeclaredFirst(binding: Binding, owner: NodePath<t.Function>): boolean {
  const statement = binding.path.parentPath!;
  const loop =
    statement.parentPath!.isFor() && ['init', 'left'].includes(statement.key as string)
      ? statement.parentPath
      : undefined;
  const block = (loop ?? statement).parentPath!;
  const reach = block.isBlockStatement() ? block : (loop ?? statement);
  const uses = [...binding.referencePaths, ...binding.constantViolations].filter((use) => use !== binding.path);
  return uses.every((use) => use.isDescendant(reach) && firstRun(use, owner, new Set()) > binding.path.node.start!);
}

/** The earliest place in the owner's text at which this may run. A function may run at the first call after it is named. */
function firstRun(use: NodePath, owner: NodePath<t.Function>, seen: Set<NodePath>): number {
  const outer = use.findParent((each) => each.isFunction() && each.getFunctionParent() === owner);
  if (!outer) return use.node.start!;
  if (!outer.isFunctionDeclaration()) return nextCall(owner, outer.node.start!);
  if (seen.has(outer)) return Infinity;
  seen.add(outer);
  const mentions = outer.parentPath.scope.getBinding(outer.node.id!.name)!.referencePaths;
  return Math.min(...mentions.map((mention) => firstRun(mention, owner, seen)));
}

/** After a `return`, the caller may call anything that it was given. */
function nextCall(owner: NodePath<t.Function>, after: number): number {
  let first = Infinity;
  walk(owner.node.body, (node) => {
    if (node.end! <= after || node.start! >= first) return false;
    const mayCall = t.isCallExpression(node) || t.isNewExpression(node) || t.isCompletionStatement(node);
    if (mayCall) first = Math.min(first, node.end!);
    return !t.isFunction(node);
  });
  return first;
}
