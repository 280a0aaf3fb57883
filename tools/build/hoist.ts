import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { hasEffects } from './effects.ts';
import { isMathAlias } from './math-aliases.ts';
import type { Binding } from './syntax.ts';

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
  const isAliases = (node: t.Node): boolean => t.isVariableDeclaration(node) && isMathAlias(node.declarations[0].id);
  body.body = [
    ...body.body.filter(isAliases),
    ...body.body.filter((node) => t.isFunctionDeclaration(node)),
    ...declarations,
    ...body.body.filter((node) => !t.isFunctionDeclaration(node) && !isAliases(node)),
  ];
}

/** Whether every way to a use of the variable passes its declaration. A use inside another function may come at any time. */
function isDeclaredFirst(binding: Binding, owner: NodePath<t.Function>): boolean {
  const statement = binding.path.parentPath!;
  const loop =
    statement.parentPath!.isFor() && ['init', 'left'].includes(statement.key as string)
      ? statement.parentPath
      : undefined;
  const block = (loop ?? statement).parentPath!;
  const reach = block.isBlockStatement() ? block : (loop ?? statement);
  const uses = [...binding.referencePaths, ...binding.constantViolations].filter((use) => use !== binding.path);
  const firstRun = (use: NodePath): number => {
    const outer = use.find((each) => each.isFunction() && each.getFunctionParent() === owner);
    if (!outer?.isFunctionDeclaration()) return use.node.start!;
    // A declared function is hoisted, so it can run as early as the first effect in its owner.
    return firstEffect(owner);
  };
  return uses.every((use) => use.isDescendant(reach) && firstRun(use) >= binding.path.node.end!);
}

function firstEffect(owner: NodePath<t.Function>): number {
  const steps = (owner.node.body as t.BlockStatement).body.flatMap((node): t.Node[] =>
    t.isVariableDeclaration(node) ? node.declarations : [node],
  );
  return steps.find((node) => !t.isFunctionDeclaration(node) && hasEffects(node))?.start ?? Infinity;
}
