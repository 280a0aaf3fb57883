import * as t from '@babel/types';
import { isMathAlias } from './math-aliases.ts';
import { walk } from './syntax.ts';

const isMath = (callee: t.Node): boolean =>
  (t.isMemberExpression(callee) && t.isIdentifier(callee.object, { name: 'Math' })) || isMathAlias(callee);

/** Whether evaluating this could change a variable. */
export function hasEffects(node: t.Node): boolean {
  let found = false;
  walk(node, (inner) => {
    found ||=
      (t.isCallExpression(inner) && !isMath(inner.callee)) ||
      t.isNewExpression(inner) ||
      t.isAssignmentExpression(inner) ||
      t.isUpdateExpression(inner);
    return !found && !t.isFunction(inner);
  });
  return found;
}
