import * as t from '@babel/types';
import { isMathAlias } from './math-aliases.ts';
import { isVariable, walk } from './syntax.ts';

const nameOf = (node: t.Node): string => (node as t.Identifier).name;

/** The variables that start as a list or an object of their own, such as the parts of the config. */
export function bulkyNames(program: t.Program): Set<string> {
  const names = new Set<string>();
  walk(program, (node) => {
    if (t.isVariableDeclarator(node) && (t.isObjectExpression(node.init) || t.isArrayExpression(node.init)))
      names.add(nameOf(node.id));
  });
  return names;
}

/** For each variable, the first and last of the steps that name it. A closure names it for ever. */
function livesIn(steps: t.Node[]): Map<string, { first: number; last: number }> {
  const lives = new Map<string, { first: number; last: number }>();
  function note(name: string, first: number, last: number): void {
    const life = lives.get(name) ?? { first, last };
    lives.set(name, { first: Math.min(life.first, first), last: Math.max(life.last, last) });
  }
  steps.forEach((step, i) =>
    walk(step, (node, parent) => {
      if (isVariable(node, parent)) note(node.name, i, i);
      if (!t.isFunction(node)) return true;
      walk(node, (inner, outer) => void (isVariable(inner, outer) && note(inner.name, Infinity, Infinity)));
      return false;
    }),
  );
  return lives;
}

/**
 * A closure keeps the whole scope that made it, and with it what only the boot used. So a variable that is done with
 * hands its place to the next one declared, and one that is left holding a bulky value is cleared.
 * No two variables may share a name, and none may be read before its declaration has run.
 */
export function dropLeftovers(owner: t.Function, bulky: Set<string>): void {
  if (!t.isBlockStatement(owner.body)) return;
  const { body } = owner.body;
  const steps = body.flatMap((node): t.Node[] => (t.isVariableDeclaration(node) ? node.declarations : [node]));
  const lives = livesIn(steps);
  if (![...lives.values()].some(({ last }) => last === Infinity)) return;
  const isOver = (name: string, step: number): boolean => (lives.get(name)?.last ?? 0) <= step;
  const own = new Set(owner.params.filter((each) => !isMathAlias(each)).map(nameOf));
  const places = new Map<string, string>();

  steps.forEach((step, i) => {
    if (!t.isVariableDeclarator(step) || own.has(nameOf(step.id)) || isMathAlias(step.id)) return;
    const name = nameOf(step.id);
    const spent = step.init && lives.get(name)!.first === i ? [...own].filter((each) => isOver(each, i)) : [];
    const previous = spent.find((each) => bulky.has(each)) ?? spent[0];
    if (previous) places.set(name, places.get(previous) ?? previous);
    own.delete(previous);
    own.add(name);
  });

  const end = t.isReturnStatement(body.at(-1)) ? -1 : 0;
  const cleared = [...own].filter((name) => bulky.has(name) && isOver(name, steps.length - 1 + end));
  const clearing = cleared.reduce<t.Expression>(
    (value, name) => t.assignmentExpression('=', t.identifier(name), value),
    t.numericLiteral(0),
  );
  if (cleared.length) body.splice(body.length + end, 0, t.expressionStatement(clearing));
  walk(owner.body, (node, parent) => {
    if (isVariable(node, parent)) node.name = places.get(node.name) ?? node.name;
  });
}
