import * as t from '@babel/types';
import { become, declaration, fieldOf, isVariable, usesOwnContext, walk } from './syntax.ts';

type Plain = t.FunctionDeclaration | t.FunctionExpression;

const resultOf = ({ body }: t.BlockStatement): t.Expression | undefined =>
  (body.length === 1 && t.isReturnStatement(body[0]) && body[0].argument) || undefined;

function constructorNames(program: t.Program): Set<string> {
  const names = new Set<string>();
  walk(program, (node, parent) => {
    const isBuiltOn =
      t.isNewExpression(parent) || t.isClass(parent) || (!!parent && fieldOf(parent) === 'prototype');
    if (isBuiltOn && isVariable(node, parent)) names.add(node.name);
  });
  return names;
}

/**
 * An arrow is shorter than a function, but Espruino is slower to make one that has parameters or no braces. So those
 * forms are for the functions that the boot makes. Where `function` takes one byte, only an arrow without braces is shorter.
 */
export function shortenFunctions(program: t.Program, isPretokenised: boolean): void {
  const constructors = constructorNames(program);

  function arrowOf(node: Plain, isAtBoot: boolean): t.Expression | undefined {
    const result = isAtBoot ? resultOf(node.body) : undefined;
    const isShorter = isPretokenised ? result && !t.isSequenceExpression(result) : isAtBoot || !node.params.length;
    if (!isShorter || usesOwnContext(node) || constructors.has(node.id?.name ?? '')) return undefined;
    return Object.assign(t.arrowFunctionExpression(node.params, result ?? node.body), { loc: node.loc });
  }

  /** The wrapper and the lifted functions stand at depth 0, and what they make at depth 1. */
  function shortenWithin(root: t.Node, depth: number): void {
    walk(root, (node, parent) => {
      if (node === root || !t.isFunction(node)) return true;
      const isCalled = t.isCallExpression(parent, { callee: node });
      shortenWithin(node, isCalled && depth === 1 ? 1 : depth + 1);
      const isValue = t.isFunctionExpression(node) && !node.id && !isCalled;
      const isNamed = t.isVariableDeclarator(parent) && constructors.has((parent.id as t.Identifier).name);
      const arrow = (isValue || t.isFunctionDeclaration(node)) && !isNamed && arrowOf(node as Plain, depth <= 1);
      if (arrow) become(node, t.isFunctionDeclaration(node) ? declaration('var', [[node.id!.name, arrow]]) : arrow);
      return false;
    });
  }

  shortenWithin(program, 0);
}
