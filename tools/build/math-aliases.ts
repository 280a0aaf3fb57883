import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { declaration, fieldOf, walk } from './syntax.ts';

/** The functions that take less time to run than to look up. The simulator prices the others by their spelling. */
const ALIASED = ['floor', 'abs', 'max', 'min', 'sign', 'ceil'];
const PREFIX = '$Math_';

export const isMathAlias = (node: t.Node): boolean => t.isIdentifier(node) && node.name.startsWith(PREFIX);

/**
 * Looking up `Math.floor` takes Espruino as long as two statements, so such functions are kept in variables, first in
 * the wrapper's scope. `Math.round` becomes a floor too, since Espruino rounds a negative half away from zero.
 */
export function aliasMath(wrapper: NodePath<t.Function>): void {
  const used = new Set<string>();
  walk(wrapper.node, (node) => {
    if (!t.isCallExpression(node) || !t.isMemberExpression(node.callee)) return;
    if (!t.isIdentifier(node.callee.object, { name: 'Math' })) return;
    let name = fieldOf(node.callee)!;
    const [value] = node.arguments;
    if (name === 'round' && t.isExpression(value)) {
      node.arguments = [t.binaryExpression('+', value, t.numericLiteral(0.5))];
      name = 'floor';
    }
    if (!ALIASED.includes(name)) return;
    used.add(name);
    node.callee = Object.assign(t.identifier(PREFIX + name), { loc: node.callee.loc });
  });
  const aliases = ALIASED.filter((name) => used.has(name)).map((name): [string, t.Expression] => [
    PREFIX + name,
    t.memberExpression(t.identifier('Math'), t.identifier(name)),
  ]);
  if (!aliases.length) return;
  (wrapper.get('body') as NodePath<t.BlockStatement>).unshiftContainer('body', declaration('var', aliases));
  wrapper.scope.crawl();
}
