import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { nameApart } from './name-apart.ts';
import { callsOf, contains, fieldOf, isVariable, usesOwnContext, walk, type Binding } from './syntax.ts';

type Call = NodePath<t.CallExpression>;
type Func = NodePath<t.Function>;

const LIFTED = '$$';

/** A function that is called where it stands, or there for each item of a list. */
function runsAtOnce({ node, parent, key }: Func): boolean {
  if (!t.isCallExpression(parent) || ('id' in node && node.id)) return false;
  return key === 'callee' || ['map', 'forEach'].includes(fieldOf(parent.callee) ?? '');
}

/** The functions that only the boot runs, each with its calls and before any that calls it. */
function bootFunctions(wrapper: Func): Map<Func, Call[]> {
  const candidates = new Map<Func, Call[]>();
  wrapper.traverse({
    Function(path) {
      const isTopLevel = path.isFunctionDeclaration() && path.getFunctionParent() === wrapper;
      const calls = isTopLevel ? callsOf(wrapper.scope.getBinding(path.node.id!.name)) : undefined;
      if (calls) candidates.set(path, calls);
      else if (runsAtOnce(path)) candidates.set(path, [path.parentPath as Call]);
    },
  });
  const boot = new Map<Func, Call[]>();
  const isAtBoot = (call: Call): boolean =>
    call.getFunctionParent() === wrapper || boot.has(call.getFunctionParent()!);
  for (let count = -1; count < boot.size;) {
    count = boot.size;
    for (const [path, calls] of candidates) if (calls.every(isAtBoot)) boot.set(path, calls);
  }
  return new Map([...boot].reverse());
}

/** Whether the variable has its last value by the time of this call, so that a copy of it is as good. */
function isSettled(binding: Binding, call: Call, boot: Map<Func, Call[]>): boolean {
  const [home, caller] = [binding.scope.getFunctionParent()!.path, call.getFunctionParent()!];
  if (caller !== home) return boot.get(caller)!.every((outer) => isSettled(binding, outer, boot));
  const isHoisted = binding.kind === 'param' || binding.kind === 'hoisted';
  const writes = [...(isHoisted ? [] : [binding.path]), ...binding.constantViolations];
  const isInLoop = (path: NodePath): boolean =>
    !!path.findParent((each) => each.isLoop() || each === home)?.isLoop();
  // The aliases have no place in the text, and come first.
  const isEarlier = (write: NodePath): boolean => (write.node.end ?? 0) <= call.node.start!;
  return writes.every(
    (write) => write.getFunctionParent() === home && isEarlier(write) && !(isInLoop(write) && isInLoop(call)),
  );
}

/** The variables of the functions round it that a function uses, the most used first. */
function outerNames(path: Func, bindings: Map<string, Binding>): string[] {
  const counts = new Map<string, number>();
  walk(path.node.body, (node, parent) => {
    if (!isVariable(node, parent)) return;
    const isOuter =
      node.name === LIFTED || (bindings.has(node.name) && path.isDescendant(bindings.get(node.name)!.scope.path));
    if (isOuter) counts.set(node.name, (counts.get(node.name) ?? 0) + 1);
  });
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!);
}

/**
 * Each of Espruino's closures keeps a list of all the scopes round it, unless there is only one. So a function that
 * only the boot runs moves out of the bundle's wrapper, and takes the outer names that it needs as arguments. That saves
 * three variable blocks for each closure that it makes. The moved functions are freed after the boot.
 */
export function liftBootFunctions(wrapper: Func): { boot: t.Function[]; bindings: Map<string, Binding> } {
  const boot = bootFunctions(wrapper);
  const bindings = nameApart(wrapper);
  const body = wrapper.node.body as t.BlockStatement;
  const lifted: t.Expression[] = [];
  const identifiers = (names: string[]): t.Identifier[] => names.map((name) => t.identifier(name));

  for (const [path, calls] of boot) {
    const { node } = path;
    const isWorthIt = t.isFunctionDeclaration(node) || contains(node.body, (inner) => t.isFunction(inner));
    const names = outerNames(path, bindings);
    const canPass = (name: string): boolean =>
      name === LIFTED || calls.every((call) => isSettled(bindings.get(name)!, call, boot));
    const isCallback = path.listKey === 'arguments';
    if (!isWorthIt || isCallback || usesOwnContext(node) || !names.every(canPass)) continue;
    node.params.unshift(...identifiers(names));
    for (const call of calls) {
      call.node.arguments.unshift(...identifiers(names));
      call.node.callee = t.memberExpression(t.identifier(LIFTED), t.numericLiteral(lifted.length), true);
    }
    body.body = body.body.filter((statement) => statement !== node);
    lifted.push(
      t.isFunctionDeclaration(node) ? Object.assign(t.toExpression(node), { id: null }) : (node as t.Expression),
    );
  }
  const result = { boot: [wrapper, ...boot.keys()].map(({ node }) => node), bindings };
  if (!lifted.length) return result;
  wrapper.node.params.unshift(t.identifier(LIFTED));
  (wrapper.parent as t.CallExpression).arguments.unshift(t.arrayExpression(lifted));
  const splice = t.memberExpression(t.identifier(LIFTED), t.identifier('splice'));
  body.body.push(t.expressionStatement(t.callExpression(splice, [t.numericLiteral(0)])));
  return result;
}
