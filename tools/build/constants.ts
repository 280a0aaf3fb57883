import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { KnownValues, type Known, type Scalar } from './known-values.ts';
import { callsOf, declaration, walk, type Binding } from './syntax.ts';

/** The bytes that are worth spending to be rid of a variable, which takes blocks and makes every lookup longer. */
const BYTES_A_VARIABLE = 12;
const SHORT_NUMBER = 4;

function bytesOf(scalar: Scalar): number {
  if (typeof scalar === 'string') return scalar.length + 2;
  return typeof scalar === 'number' ? `${scalar}`.replace(/000+$/, 'e3').length : 2;
}

function isWorthInlining(scalar: Scalar, uses: number): boolean {
  const bytes = bytesOf(scalar);
  return (typeof scalar !== 'string' && bytes <= SHORT_NUMBER) || uses * (bytes - 1) <= bytes + BYTES_A_VARIABLE;
}

const literalOf = (scalar: Scalar): t.Expression =>
  scalar === undefined ? t.buildUndefinedNode() : t.valueToNode(scalar);

/** Gives each named part of the config a constant of its own, so that the rest of the config can be dropped. */
function splitConfig(config: t.Node, names: Map<t.Node, string>): t.Statement[] {
  const parts: t.Statement[] = [];
  function split(node: t.Node): t.Expression {
    if (t.isObjectExpression(node))
      for (const field of node.properties as t.ObjectProperty[]) field.value = split(field.value);
    const name = names.get(node);
    if (!name) return node as t.Expression;
    parts.push(declaration('const', [[name, node as t.Expression]]));
    return t.identifier(name);
  }
  split(config);
  return parts;
}

function dropParameters(bindings: Binding[]): void {
  // From the last, so that the places of the others hold.
  for (const { path, scope } of bindings.sort((a, b) => (b.path.key as number) - (a.path.key as number))) {
    const owner = scope.block as t.FunctionDeclaration;
    for (const call of callsOf(scope.parent.getBinding(owner.id!.name))!)
      call.node.arguments.splice(path.key as number, 1);
    owner.params.splice(path.key as number, 1);
  }
}

/** Writes constants, sums of them and the config's fields where they are used. The minifier drops what is left over. */
export function inlineConstants(program: NodePath<t.Program>, configName?: string): void {
  const declarator = program.scope.getBinding(configName ?? '')?.path as NodePath<t.VariableDeclarator> | undefined;
  const config = declarator?.node.init ?? undefined;
  const values = new KnownValues(program.node, config);
  const partNames = new Map<t.Node, string>(config ? [[config, program.scope.generateUid('config')]] : []);
  const changes: [NodePath, t.Expression][] = [];
  const parameters: Binding[] = [];
  const isInlined = (known: Known | undefined, uses: number): known is Known =>
    !!known && (!!known.part || isWorthInlining(known.scalar, uses));

  function inline(path: NodePath, known: Known): void {
    if (known.part && !partNames.has(known.part)) partNames.set(known.part, program.scope.generateUid('part'));
    changes.push([path, known.part ? t.identifier(partNames.get(known.part)!) : literalOf(known.scalar)]);
  }

  program.traverse({
    MemberExpression(path) {
      const known = values.of(path);
      if (known) inline(path, known);
    },
    Identifier(path) {
      const binding = path.scope.getBinding(path.node.name);
      const known = values.ofBinding(binding);
      if (!isInlined(known, binding?.references ?? 0)) return;
      if ((path as NodePath).isReferencedIdentifier()) inline(path, known);
      else if (path.listKey === 'params') parameters.push(binding!);
    },
  });
  // Babel's own replacing would work out the scopes again each time.
  for (const [{ container, key, node }, value] of changes) {
    walk(value, (part) => void (part.loc = node.loc));
    (container as unknown as Record<string, t.Node>)[key!] = value;
  }
  dropParameters(parameters);
  if (!config) return;
  declarator!.node.init = t.identifier(partNames.get(config)!);
  program.node.body.unshift(...splitConfig(config, partNames));
}
