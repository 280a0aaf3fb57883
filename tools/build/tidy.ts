import type { PluginObj } from '@babel/core';
import * as t from '@babel/types';
import { shortenFunctions } from './arrows.ts';
import { walk } from './syntax.ts';

/** From this many nodes, the time that braces save is worth their bytes. */
const LONG_BRANCH = 14;

function isLong(node: t.Node): boolean {
  let count = 0;
  walk(node, () => ++count < LONG_BRANCH);
  return count >= LONG_BRANCH;
}

const statementsOf = (node: t.Expression): t.Statement[] =>
  (t.isSequenceExpression(node) ? node.expressions : [node]).map((each) => t.expressionStatement(each));

/** Espruino parses a branch that it skips, unless the branch is in braces: then it only counts them, in half the time. */
function braced(statement: t.Statement): t.Statement[] {
  if (t.isIfStatement(statement) && !t.isBlockStatement(statement.consequent) && isLong(statement.consequent))
    statement.consequent = t.blockStatement([statement.consequent]);
  if (!t.isExpressionStatement(statement)) return [statement];
  return statementsOf(statement.expression).map((each) => {
    const step = (each as t.ExpressionStatement).expression;
    const block = (branch: t.Expression): t.Statement =>
      isLong(branch) ? t.blockStatement(statementsOf(branch)) : t.expressionStatement(branch);
    if (t.isLogicalExpression(step, { operator: '&&' }) && isLong(step.right))
      return t.ifStatement(step.left, block(step.right));
    if (t.isConditionalExpression(step) && [step.consequent, step.alternate].some(isLong))
      return t.ifStatement(step.test, block(step.consequent), block(step.alternate));
    return each;
  });
}

/** Joins declarations that follow one another. */
function joined(statements: t.Statement[]): t.Statement[] {
  return statements.filter((statement, i) => {
    const next = statements[i + 1];
    if (!t.isVariableDeclaration(statement) || !t.isVariableDeclaration(next)) return true;
    next.declarations.unshift(...statement.declarations);
    return false;
  });
}

/** The minifier and the hoisting both leave variables that are declared twice. */
function declareOnce(owner: t.Function): void {
  const declared = new Set(owner.params.map((parameter) => (parameter as t.Identifier).name));
  const isNeeded = ({ id, init }: t.VariableDeclarator): boolean => {
    const { name } = id as t.Identifier;
    return !declared.has(name) ? !!declared.add(name) : !!init;
  };
  if (!t.isBlockStatement(owner.body)) return;
  owner.body.body = owner.body.body.filter(
    (node) => !t.isVariableDeclaration(node) || (node.declarations = node.declarations.filter(isNeeded)).length,
  );
}

/** The last changes of form, for size and for speed. None alters what the code does. */
export function tidy(isPretokenised: boolean): PluginObj {
  return {
    post({ ast: { program } }) {
      walk(program, (node) => {
        if (t.isFunction(node)) declareOnce(node);
        if (t.isBlockStatement(node)) node.body = node.body.flatMap(braced);
      });
      shortenFunctions(program, isPretokenised);
      walk(program, (node) => void (t.isBlockStatement(node) && (node.body = joined(node.body))));
    },
    visitor: {},
  };
}
