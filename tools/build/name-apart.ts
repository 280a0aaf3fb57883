import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { isVariable, type Binding } from './syntax.ts';

/** Renames every variable so that no two share a name, and a name means the same wherever it is moved to. */
export function nameApart(wrapper: NodePath<t.Function>): Map<string, Binding> {
  const names = new Map<Binding, string>();
  const uses: [t.Identifier, Binding][] = [];
  wrapper.traverse({
    Identifier({ node, parent, scope, key }) {
      const home = key === 'id' && t.isDeclaration(parent) ? scope.parent : scope;
      const binding = isVariable(node, parent) && home.getBinding(node.name);
      if (binding) uses.push([node, binding]);
    },
  });
  for (const [node, binding] of uses) {
    if (!names.has(binding)) names.set(binding, `${node.name}_${names.size}`);
  }
  for (const [node, binding] of uses) node.name = names.get(binding)!;
  return new Map([...names].map(([binding, name]) => [name, binding]));
}
