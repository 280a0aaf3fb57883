import * as t from '@babel/types';
import { fieldOf, isDefinition, isStaticMember, isVariable, walk } from './syntax.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'];
/** Keywords, and a method that every one of Espruino's objects has. */
const TAKEN = ['do', 'if', 'in', 'of', 'on'];
const NAMES = ['', ...LETTERS]
  .flatMap((first) => LETTERS.map((last) => first + last))
  .filter((name) => !TAKEN.includes(name));

function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!groups.has(key)) groups.set(key, []);
  groups.get(key)!.push(item);
}

const mostUsedFirst = <Key, Item>(groups: Map<Key, Item[]>): [Key, Item[]][] =>
  [...groups].sort((a, b) => b[1].length - a[1].length);

/** A name of over four characters takes a second variable block. The fields used most get a single letter. */
export function shortenFields(program: t.Program, kept: Set<string>): void {
  const uses = new Map<string, t.Node[]>();
  walk(program, (node) => {
    const name = fieldOf(node);
    if (name && !kept.has(name) && !isStaticMember(node)) addTo(uses, name, node);
  });
  const names = NAMES.filter((name) => !kept.has(name));
  mostUsedFirst(uses).forEach(([, nodes], rank) => {
    const short = (old: t.Node): t.Identifier => Object.assign(t.identifier(names[rank]), { loc: old.loc });
    for (const node of nodes) {
      if (isDefinition(node)) Object.assign(node, { key: short(node.key), shorthand: false });
      else if (t.isMemberExpression(node)) node.property = short(node.property);
    }
  });
}

/** A function, with the names given so far to its own variables and to the outer ones that are used within it. */
interface Scope {
  outer?: Scope;
  variables: Map<string, Variable>;
  own: Set<string>;
  passing: Set<string>;
}

interface Variable {
  /** The scopes that it must be seen from, its own first. */
  scopes: Set<Scope>;
}

/** Each function's names, wherever in it they are declared. A name that is caught counts as the function's own. */
function declaredIn(owner: t.Function): string[] {
  const declared: (t.Node | null | undefined)[] = [
    ...owner.params,
    t.isFunctionExpression(owner) ? owner.id : null,
  ];
  walk(owner.body, (node) => {
    if (t.isVariableDeclarator(node) || t.isFunctionDeclaration(node) || t.isClass(node)) declared.push(node.id);
    if (t.isCatchClause(node)) declared.push(node.param);
    return !t.isFunction(node);
  });
  return declared.flatMap((node) => (t.isIdentifier(node) ? [node.name] : []));
}

/**
 * Gives the variables that are used most the shortest names, where the minifier would go by their order.
 * A caught name must differ from the names that are used round it.
 */
export function shortenVariables(program: t.Program): void {
  const uses = new Map<Variable, t.Identifier[]>();
  // Espruino cannot take its own `E` for the parameter of an arrow.
  const globals = new Set(['E']);

  function note(node: t.Identifier, from: Scope | undefined): void {
    const crossed: Scope[] = [];
    let scope = from;
    for (; scope && !scope.variables.has(node.name); scope = scope.outer) crossed.push(scope);
    const variable = scope?.variables.get(node.name);
    if (!variable) return void globals.add(node.name);
    for (const each of crossed) variable.scopes.add(each);
    addTo(uses, variable, node);
  }

  function survey(root: t.Node, scope?: Scope): void {
    walk(root, (node, parent) => {
      if (isVariable(node, parent) && !(t.isFunctionDeclaration(parent) && parent.id === node)) note(node, scope);
      if (node === root || !t.isFunction(node)) return true;
      if (t.isFunctionDeclaration(node)) note(node.id!, scope);
      const inner: Scope = { outer: scope, variables: new Map(), own: new Set(), passing: new Set() };
      for (const name of declaredIn(node)) inner.variables.set(name, { scopes: new Set([inner]) });
      survey(node, inner);
      return false;
    });
  }

  survey(program);
  for (const [{ scopes }, nodes] of mostUsedFirst(uses)) {
    const [home, ...crossed] = scopes;
    const isFree = (name: string): boolean =>
      !globals.has(name) &&
      !home.own.has(name) &&
      !home.passing.has(name) &&
      crossed.every(({ own }) => !own.has(name));
    const name = NAMES.find(isFree)!;
    home.own.add(name);
    for (const scope of crossed) scope.passing.add(name);
    for (const node of nodes) node.name = name;
  }
}
