import * as t from '@babel/types';

/** Whether evaluating this could change a variable. */
export function hasEffects(node: t.Node): boolean {
  let found = false;
  t.traverseFast(node, (inner) => {
    const isMath =
      t.isCallExpression(inner) &&
      t.isMemberExpression(inner.callee) &&
      t.isIdentifier(inner.callee.object, { name: 'Math' });
    found ||=
      !isMath &&
      (t.isCallExpression(inner) ||
        t.isNewExpression(inner) ||
        t.isAssignmentExpression(inner) ||
        t.isUpdateExpression(inner));
  });
  return found;
}
