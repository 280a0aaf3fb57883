import * as t from '@babel/types';
import { fieldOf, isDefinition, walk } from './syntax.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_$'];
/** Keywords, and a method that every one of Espruino's objects has. */
const TAKEN = ['do', 'if', 'in', 'of', 'on'];

/** A name of over four characters takes a second variable block. The fields used most get a single letter. */
export function shortenFields(program: t.Program, kept: Set<string>): void {
  const uses = new Map<string, t.Node[]>();
  walk(program, (node) => {
    const name = fieldOf(node);
    if (!name) return;
    if (!uses.has(name)) uses.set(name, []);
    uses.get(name)!.push(node);
  });
  const isTaken = (name: string): boolean => TAKEN.includes(name) || kept.has(name);
  const names = ['', ...LETTERS]
    .flatMap((first) => LETTERS.map((last) => first + last))
    .filter((name) => !isTaken(name));
  const fields = [...uses].filter(([name]) => !kept.has(name)).sort((a, b) => b[1].length - a[1].length);
  fields.forEach(([, nodes], rank) => {
    for (const node of nodes) {
      const short = (old: t.Node): t.Identifier => Object.assign(t.identifier(names[rank]), { loc: old.loc });
      if (isDefinition(node)) Object.assign(node, { key: short(node.key), shorthand: false });
      else if (t.isMemberExpression(node)) node.property = short(node.property);
    }
  });
}
