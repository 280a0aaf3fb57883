import type { NodePath } from '@babel/core';
import * as t from '@babel/types';
import { callsOf, fieldOf, isWritten, usesOwnContext, walk, type Binding } from './syntax.ts';

export type Scalar = number | string | boolean | undefined;
/** A value that the build knows: a scalar, or an object or a list within the baked config. */
export type Known = { scalar: Scalar; part?: undefined } | { part: t.ObjectExpression | t.ArrayExpression };

const SUMS: Partial<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '|': (a, b) => a | b,
  '&': (a, b) => a & b,
};

const numberOf = (known?: Known): number =>
  known && !known.part && typeof known.scalar === 'number' ? known.scalar : NaN;
const ifFinite = (scalar: number): Known | undefined => (Number.isFinite(scalar) ? { scalar } : undefined);
const areSame = (a?: Known, b?: Known): boolean =>
  !!a && !!b && (a.part || b.part ? a.part === b.part : Object.is(a.scalar, b.scalar));

/** Follows constants, the fields of `config`, and parameters that every call fills alike. */
export class KnownValues {
  private readonly bindings = new Map<Binding, Known | undefined>();
  private readonly writtenFields = new Set<string | undefined>();
  private readonly config: t.Node | undefined;

  constructor(program: t.Program, config: t.Node | undefined) {
    this.config = config;
    walk(program, (node, parent) => void (isWritten(node, parent) && this.writtenFields.add(fieldOf(node))));
  }

  ofBinding(binding: Binding | undefined): Known | undefined {
    if (!binding?.constant) return undefined;
    if (!this.bindings.has(binding)) {
      // A value that depends on itself is not known.
      this.bindings.set(binding, undefined);
      this.bindings.set(binding, binding.kind === 'param' ? this.ofParameter(binding) : this.ofConstant(binding));
    }
    return this.bindings.get(binding);
  }

  of(path: NodePath<t.Node | null | undefined>): Known | undefined {
    const { node, scope } = path;
    const inner = (key: string): Known | undefined => this.of(path.get(key) as NodePath);
    if (!node) return undefined;
    if (node === this.config) return this.ofLiteral(node);
    if (t.isIdentifier(node)) return this.ofBinding(scope.getBinding(node.name));
    if (t.isMemberExpression(node)) return this.ofField(inner('object'), fieldOf(node));
    if (t.isUnaryExpression(node, { operator: '-' })) return ifFinite(-numberOf(inner('argument')));
    if (!t.isBinaryExpression(node)) return t.isLiteral(node) ? this.ofLiteral(node) : undefined;
    const [left, right] = [numberOf(inner('left')), numberOf(inner('right'))];
    return isNaN(left + right) ? undefined : ifFinite(SUMS[node.operator]?.(left, right) ?? NaN);
  }

  private ofLiteral(node: t.Node | undefined): Known | undefined {
    if (t.isObjectExpression(node) || t.isArrayExpression(node)) return { part: node };
    if (t.isUnaryExpression(node, { operator: '-' })) return ifFinite(-numberOf(this.ofLiteral(node.argument)));
    const isScalar = t.isNumericLiteral(node) || t.isStringLiteral(node) || t.isBooleanLiteral(node);
    return isScalar ? { scalar: node.value } : undefined;
  }

  private ofField(owner: Known | undefined, name: string | undefined): Known | undefined {
    if (!name || !t.isObjectExpression(owner?.part) || this.writtenFields.has(name)) return undefined;
    const field = owner.part.properties.find((each) => fieldOf(each) === name) as t.ObjectProperty | undefined;
    return this.ofLiteral(field?.value);
  }

  /** A `var` may be read before it is set. Those that Babel makes start with an underscore, and never are. */
  private ofConstant({ kind, path, identifier }: Binding): Known | undefined {
    const isSetFirst = kind !== 'var' || identifier.name.startsWith('_');
    return isSetFirst && path.isVariableDeclarator() ? this.of(path.get('init')) : undefined;
  }

  private ofParameter({ path, scope }: Binding): Known | undefined {
    const owner = scope.path;
    if (!owner.isFunctionDeclaration() || usesOwnContext(owner.node)) return undefined;
    const given = (callsOf(scope.parent.getBinding(owner.node.id!.name)) ?? []).map((call) => {
      const argument = call.get('arguments')[path.key as number];
      return argument ? this.of(argument) : { scalar: undefined };
    });
    return given.every((each) => areSame(each, given[0])) ? given[0] : undefined;
  }
}
