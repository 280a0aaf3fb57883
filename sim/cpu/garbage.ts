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
 * stays until a collection. This is about how many blocks such a call leaves, and 0 for any other.
 */
export function cyclicBlocks(owner: t.Function, scope: Scope): number {
  let isCyclic = false;
  // The variable for the result is dropped as the call ends.
  let blocks = 1 + BLOCKS_A_VARIABLE * scope.names.filter((name) => name !== 'return').length;
  descend(owner, (node) => {
    if (node.type === 'FunctionDeclaration') isCyclic = true;
    if (node.type === 'VariableDeclarator') isCyclic ||= holdsClosure(node.init);
    if (node.type === 'AssignmentExpression' && node.left.type === 'Identifier')
      isCyclic ||= scope.names.includes(node.left.name) && holdsClosure(node.right);
    if (node.type === 'ObjectExpression') blocks += 1 + BLOCKS_A_VARIABLE * node.properties.length;
    if (node.type === 'ArrayExpression') blocks += 1 + BLOCKS_A_VARIABLE * node.elements.length;
    // The function, its parameters, its code with a name, and its scopes with a name.
    if (isFunction(node)) blocks += 4 + node.params.length + (scope.depth > 1 ? scope.depth + 1 : 0);
    return !isFunction(node);
  });
  return isCyclic ? Math.round(blocks) : 0;
}
