// A class that has one instance in a core has a known place, so its object need not be passed from call to call.
import ts from 'typescript';
import type { Dialect } from './dialects.ts';
import type { Layout } from './layout.ts';
import type { Routine, Source } from './source.ts';

export const SELF = '$this';

type Class = ts.ClassDeclaration | undefined;

const ownerOf = ({ parent }: ts.Node): Class => (ts.isClassDeclaration(parent) ? parent : undefined);

export class Instances {
  private readonly source: Source;
  private readonly layout: Layout;
  private readonly dialect: Dialect;

  constructor(source: Source, layout: Layout, dialect: Dialect) {
    this.source = source;
    this.layout = layout;
    this.dialect = dialect;
  }

  /** In JavaScript, memory begins at 0, so the address of such an instance is a plain number. */
  known(type: Class): string | undefined {
    return this.dialect.unrolls ? this.wordOf(type)?.toString() : undefined;
  }

  /** What stands for the object that a name or `this` refers to, if that is not passed. */
  addressOf(name: ts.Node): string | undefined {
    const type = this.source.classOf(name);
    const declaration = ts.isIdentifier(name) && this.source.declarationOf(name);
    const isParameter = declaration && ts.isParameter(declaration);
    return this.known(type) ?? (isParameter ? this.fromSelf(declaration.parent, type) : undefined);
  }

  /** A method's arguments begin with its object. */
  isPassed(routine: Routine, index: number): boolean {
    const owner = ownerOf(routine);
    if (owner && !index) return !this.known(owner);
    const type = this.source.classOf(routine.parameters[owner ? index - 1 : index]);
    return !this.known(type) && !this.fromSelf(routine, type);
  }

  /** Compiled code finds one such instance from another, which saves a register. */
  private fromSelf(routine: ts.Node, type: Class): string | undefined {
    const [self, other] = [this.wordOf(ownerOf(routine)), this.wordOf(type)];
    return self === undefined || other === undefined ? undefined : `(${SELF} + ${4 * (other - self)})`;
  }

  private wordOf(type: Class): number | undefined {
    const instances = type ? this.layout.instancesOf(type) : [];
    return instances.length === 1 ? instances[0] : undefined;
  }
}
