import type * as t from '@babel/types';
import { forEachItem } from './builtins.ts';
import { walkCall, walkMember, walkNew } from './calls.ts';
import { walkFunction } from './functions.ts';
import { search } from './scopes.ts';
import type { Walk } from './walk.ts';

function isText(node: t.Node): boolean {
  if (node.type === 'ParenthesizedExpression') return isText(node.expression);
  if (node.type === 'ConditionalExpression') return isText(node.consequent) || isText(node.alternate);
  if (node.type === 'BinaryExpression') return node.operator === '+' && (isText(node.left) || isText(node.right));
  return node.type === 'StringLiteral';
}

function walkBinary(walk: Walk, node: t.BinaryExpression): void {
  function inside(): void {
    walk.count('binary');
    walk.expression(node.left);
    walk.expression(node.right);
  }
  if (!isText(node)) return inside();
  walk.count('joinedText');
  walk.wrap(node, '$sized', forEachItem('joinedCharacter'), inside);
}

function walkLogical(walk: Walk, { operator, left, right }: t.LogicalExpression): void {
  const [taken, skipped] = [{}, walk.skipping(right)];
  walk.count('branch');
  if (operator === '??') walk.wrap(left, '$nullish', [taken, skipped]);
  else walk.wrap(left, '$fork', operator === '&&' ? [taken, skipped] : [skipped, taken]);
  walk.aside(taken, right, () => walk.expression(right));
}

function walkConditional(walk: Walk, { test, consequent, alternate }: t.ConditionalExpression): void {
  const [ifTrue, ifFalse] = [walk.skipping(alternate), walk.skipping(consequent)];
  walk.count('branch');
  walk.wrap(test, '$fork', [ifTrue, ifFalse]);
  walk.aside(ifTrue, consequent, () => walk.expression(consequent));
  walk.aside(ifFalse, alternate, () => walk.expression(alternate));
}

function walkProperties(walk: Walk, properties: t.Node[]): void {
  walk.count('object');
  properties.forEach((property, place) => {
    walk.count('property');
    walk.count('listStep', place);
    walk.expression(property.type === 'ObjectProperty' ? property.value : property);
  });
}

/** Follows `jspeAssignmentExpression` and all below it. Syntax that Espruino lacks is charged for its tokens alone. */
export function walkExpression(walk: Walk, node: t.Node): void {
  switch (node.type) {
    case 'Identifier':
      walk.count('name');
      return search(walk.account.tally, walk.scope, node.name, node.start!);
    case 'NumericLiteral':
      return walk.count(/^(\d+|0x.*)$/.test(node.extra!.raw as string) ? 'number' : 'fraction');
    case 'StringLiteral':
    case 'BooleanLiteral':
    case 'NullLiteral':
    case 'ThisExpression':
      return walk.count('constant');
    case 'TemplateLiteral':
      walk.count('joinedText', node.quasis.length);
      return node.expressions.forEach((part) => walk.expression(part));
    case 'ParenthesizedExpression':
      walk.count('parentheses');
      return walk.expression(node.expression);
    case 'SequenceExpression':
      for (const part of node.expressions) {
        walk.renew(part, ' ', ',');
        walk.expression(part);
      }
      return;
    case 'UnaryExpression':
    case 'UpdateExpression':
      walk.count(node.type === 'UnaryExpression' ? 'unary' : 'increment');
      return walk.expression(node.argument);
    case 'AssignmentExpression':
      walk.count('assign');
      if (node.operator !== '=') walk.count('binary');
      walk.expression(node.left);
      return walk.expression(node.right);
    case 'BinaryExpression':
      return walkBinary(walk, node);
    case 'LogicalExpression':
      return walkLogical(walk, node);
    case 'ConditionalExpression':
      return walkConditional(walk, node);
    case 'MemberExpression':
      return walkMember(walk, node);
    case 'CallExpression':
      return walkCall(walk, node);
    case 'NewExpression':
      return walkNew(walk, node);
    case 'ArrayExpression':
      walk.count('object');
      walk.count('element', node.elements.length);
      return node.elements.forEach((element) => element && walk.expression(element));
    case 'ObjectExpression':
      return walkProperties(walk, node.properties);
    case 'ClassDeclaration':
    case 'ClassExpression':
      return walkProperties(walk, node.body.body);
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'ObjectMethod':
    case 'ClassMethod':
      return walkFunction(walk, node);
  }
}
