import type * as t from '@babel/types';
import { descend, isFunction, keyOf } from './syntax.ts';
import { add, type Tally } from './tally.ts';

/** Espruino makes these anew at each use, once it has searched every scope in vain. */
const BUILTIN_FUNCTIONS = new Set(
  `analogRead analogWrite atob clearInterval clearTimeout digitalRead digitalWrite eval getTime global Infinity isFinite
  isNaN NaN pinMode print require setInterval setTimeout`.split(/\s+/),
);

/** The variables of one call, which Espruino keeps in a list, in the order in which it met them. */
export interface Scope {
  names: string[];
  /** Where in the text each is declared. */
  positions: number[];
  parent: Scope | undefined;
  depth: number;
}

/** Espruino keeps only the expression of such a function, and needs no variable for the result. */
export function onlyReturns({ body }: t.Function): boolean {
  return body.type !== 'BlockStatement' || body.body[0]?.type === 'ReturnStatement';
}

export function scopeOf(owner: t.Function, parent: Scope | undefined): Scope {
  const scope: Scope = { names: [], positions: [], parent, depth: (parent?.depth ?? 0) + 1 };
  function declare(id: t.Node | string | null | undefined, position = 0): void {
    const name = typeof id === 'string' ? id : id?.type === 'Identifier' ? id.name : undefined;
    if (!name || scope.names.includes(name)) return;
    scope.names.push(name);
    scope.positions.push(position);
  }
  for (const parameter of owner.params) declare(parameter);
  if (owner.type === 'FunctionExpression') declare(owner.id);
  if (!onlyReturns(owner)) declare('return');
  descend(owner, (node) => {
    if (node.type === 'VariableDeclarator' || node.type === 'FunctionDeclaration') declare(node.id, node.start!);
    if (node.type === 'CatchClause') declare(node.param, node.start!);
    return !isFunction(node);
  });
  return scope;
}

/** The search for a name, from the innermost scope out (`jspeiFindInScopes`). */
export function search(tally: Tally, innermost: Scope | undefined, name: string, position: number): void {
  for (let scope = innermost; scope; scope = scope.parent) {
    const index = scope.names.indexOf(name);
    add(tally, 'scope');
    if (index >= 0) return add(tally, 'entry', index);
    const declared = scope === innermost ? scope.positions.filter((at) => at < position) : scope.positions;
    add(tally, 'entry', declared.length);
  }
  add(tally, BUILTIN_FUNCTIONS.has(name) ? 'builtinName' : 'globalName');
}

/** Fields are searched in order too. A name's place is taken as its mean place in the program's object literals. */
export function placesOfFields(program: t.Program): Map<string, number | 'inherited'> {
  const places = new Map<string, number[]>();
  const inherited = new Set<string | undefined>();
  descend(program, (node) => {
    if (node.type === 'ClassMethod') inherited.add(keyOf(node));
    if (node.type !== 'ObjectExpression') return;
    node.properties.forEach((property, place) => {
      const name = 'key' in property && keyOf(property);
      if (name) places.set(name, [...(places.get(name) ?? []), place]);
    });
  });
  const mean = (values: number[]): number => Math.round(values.reduce((a, b) => a + b) / values.length);
  return new Map<string, number | 'inherited'>([
    ...[...inherited].map((name) => [name!, 'inherited'] as const),
    ...[...places].map(([name, values]) => [name, mean(values)] as const),
  ]);
}
