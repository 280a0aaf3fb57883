import type * as t from '@babel/types';
import type { Scope } from './scopes.ts';
import { descend, isFunction } from './syntax.ts';

/** A name takes a block, and so does its value unless that is a small integer or is shared. */
const BLOCKS_A_VARIABLE = 1.5;

/** These drop their callback when they return. */
const VISITORS = /^(map|filter|forEach|some|every|reduce|find|findIndex)$/;

function holdsClosure(value: t.Node | null | undefined): boolean {
  if (!value) return false;
  if (isFunction(value)) return true;
  if (value.type === 'CallExpression') {
    const callee = value.callee.type === 'ParenthesizedExpression' ? value.callee.expression : value.callee;
    if (isFunction(callee)) return holdsClosure(callee.body) || value.arguments.some(holdsClosure);
    if (
      callee.type === 'MemberExpression' &&
      callee.property.type === 'Identifier' &&
      VISITORS.test(callee.property.name)
    )
      return false;
  }
  let found = false;
  descend(value, (child) => {
    found ||= holdsClosure(child);
    return false;
  });
  return found;
}

/**
 * Espruino frees by counting references. A call that keeps a closure in a variable of its own makes a cycle, which
 * stays until a collection. This lists the places where a function does so, each with its share of the
 * blocks that a call which passes them all would leave.
 */
export function findCycles(owner: t.Function, scope: Scope): Map<t.Node, number> {
  const kept: (t.Node | null | undefined)[] = [];
  // The variable for the result is dropped as the call ends.
  let blocks = 1 + BLOCKS_A_VARIABLE * scope.names.filter((name) => name !== 'return').length;
  descend(owner, (node) => {
    if (node.type === 'FunctionDeclaration') kept.push(node);
    if (node.type === 'VariableDeclarator') kept.push(node.init);
    if (
      node.type === 'AssignmentExpression' &&
      node.left.type === 'Identifier' &&
      scope.names.includes(node.left.name)
    )
      kept.push(node.right);
    if (node.type === 'ObjectExpression') blocks += 1 + BLOCKS_A_VARIABLE * node.properties.length;
    if (node.type === 'ArrayExpression') blocks += 1 + BLOCKS_A_VARIABLE * node.elements.length;
    // The function, its parameters, its code with a name, and its scopes with a name.
    if (isFunction(node)) blocks += 4 + node.params.length + (scope.depth > 1 ? scope.depth + 1 : 0);
    return !isFunction(node);
  });
  const places = kept.filter(holdsClosure);
  return new Map(places.map((place) => [place!, Math.round(blocks / places.length)]));
}
