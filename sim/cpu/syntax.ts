import type * as t from '@babel/types';

const FUNCTIONS = [
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
];

// Babel's own helpers for this take longer to load than a whole bundle takes to meter.
export const isFunction = (node: t.Node): node is t.Function => FUNCTIONS.includes(node.type);

/** Every node below this one, in the order of the text. It goes into those for which `visit` does not say false. */
export function descend(node: t.Node, visit: (child: t.Node) => boolean | void): void {
  for (const [key, value] of Object.entries(node)) {
    if (!value || typeof value !== 'object' || key === 'loc') continue;
    for (const child of (Array.isArray(value) ? value : [value]) as (t.Node | null)[]) {
      if (child?.type && visit(child) !== false) descend(child, visit);
    }
  }
}

export function keyOf(node: { key: t.Node }): string | undefined {
  return node.key.type === 'Identifier' ? node.key.name : undefined;
}
