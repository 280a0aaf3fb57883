import type * as t from '@babel/types';
import { BY_ARGUMENT, BY_RESULT, forEachItem, MATHS, MEMBERS, STATIC_OWNERS } from './builtins.ts';
import type { Walk } from './walk.ts';

/** Where a field that is in no object literal is taken to stand. */
const USUAL_PLACE = 4;

const nameOf = (node: t.Node): string => (node.type === 'Identifier' ? node.name : '');

/** What an index costs depends on what is indexed, so the meter is shown both. */
function walkIndex(walk: Walk, { object, property }: t.MemberExpression): void {
  const name = object.type === 'ThisExpression' ? 'this' : nameOf(object);
  if (!name) walk.insert(object.start!, '($held=');
  walk.expression(object);
  if (!name) walk.insert(object.end!, ')');
  walk.insert(property.start!, `$index(${walk.account.owner},${name || '$held'},(`);
  walk.expression(property);
  walk.insert(property.end!, '))');
}

/** Follows `jspeFactorMember`. */
export function walkMember(walk: Walk, node: t.MemberExpression, isCalled = false): void {
  if (node.object.type === 'Super') return walk.count('inheritedMember');
  if (node.computed) return walkIndex(walk, node);
  const name = nameOf(node.property);
  const isStatic = STATIC_OWNERS.has(nameOf(node.object));
  if (!isStatic && MEMBERS.has(name)) {
    const step = isCalled && MEMBERS.get(name);
    return walk.wrap(node.object, '$member', step ? forEachItem(step) : []);
  }
  walk.expression(node.object);
  if (isStatic) return walk.count('staticMember');
  const place = walk.program.fields.get(name) ?? USUAL_PLACE;
  walk.count('field');
  if (place === 'inherited') walk.count('inheritedMember');
  else walk.count('entry', place);
}

function walkArguments(walk: Walk, node: t.CallExpression | t.NewExpression, name: string): void {
  walk.count('call');
  walk.count('argument', node.arguments.length);
  node.arguments.forEach((argument, i) => {
    const step = i === (name === 'apply' ? 1 : 0) && argument.type !== 'SpreadElement' && BY_ARGUMENT.get(name);
    if (step) walk.wrap(argument, '$sized', forEachItem(step));
    else if (name === 'eval' && argument.type === 'StringLiteral')
      walk.replace(argument, '"', ...walk.program.evaluated(argument.value), '"');
    else walk.expression(argument);
  });
  walk.read(node.end!);
}

/** The caller pays what a native function would cost, and a function of the program's adds the rest as it starts. */
export function walkCall(walk: Walk, node: t.CallExpression): void {
  const { callee } = node;
  const isMethod = callee.type === 'MemberExpression' && !callee.computed;
  const name = isMethod ? nameOf(callee.property) : ['eval', 'atob'].find((own) => own === nameOf(callee));
  const isMaths = isMethod && nameOf(callee.object) === 'Math';

  function inside(): void {
    if (isMethod) walkMember(walk, callee, true);
    else walk.expression(callee);
    walkArguments(walk, node, name ?? '');
  }

  const step = isMaths && MATHS.get(name!);
  if (step) walk.count(step);
  if (name === 'push') walk.count('element', node.arguments.length);
  const stepAnItem = BY_RESULT.get(name ?? '');
  if (stepAnItem) walk.wrap(node, '$sized', forEachItem(stepAnItem), inside);
  else inside();
  if (!isMaths) walk.account.isStale = true;
}

export function walkNew(walk: Walk, node: t.NewExpression): void {
  const name = nameOf(node.callee);
  const isTyped = /.Array$|^ArrayBuffer$|^DataView$/.test(name);
  // A call of the meter inside the callee would be taken for the constructor.
  if (name) walk.expression(node.callee);
  walk.count(isTyped ? 'typedArray' : 'construct');
  walkArguments(walk, node, isTyped && node.arguments.length === 1 ? 'set' : '');
  walk.account.isStale = true;
}
