// Where each field lies in a core's memory. Every number or flag takes a word, and objects lie inside their owners.
import ts from 'typescript';
import { refuse, type Source } from './source.ts';

/** The bytes in an element of each kind of array. */
export const ELEMENT_BYTES: Record<string, number> = {
  Int32Array: 4,
  Int16Array: 2,
  Uint16Array: 2,
  Uint8Array: 1,
};

export type Shape =
  | { kind: 'number' | 'flag' }
  | { kind: 'object'; of: ts.ClassDeclaration }
  | { kind: 'objects'; of: ts.ClassDeclaration; length: number }
  | { kind: 'array'; type: string; length: number }
  /** An array whose length is chosen on the board. Its word says how many bytes past its owner it begins. */
  | { kind: 'reference'; type: string };

export type Field = Shape & { name: string; word: number; isPublic: boolean };

export const isPublic = (member: ts.Declaration): boolean =>
  !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private);

export class Layout {
  private readonly source: Source;
  private readonly classes = new Map<ts.ClassDeclaration, { fields: Field[]; words: number }>();

  constructor(source: Source) {
    this.source = source;
  }

  wordsOf(owner: ts.ClassDeclaration): number {
    return this.layOut(owner).words;
  }

  fieldsOf(owner: ts.ClassDeclaration): Field[] {
    return this.layOut(owner).fields;
  }

  /** The field that an expression such as `a.b` names. */
  fieldAt(node: ts.Node): Field | undefined {
    const member = ts.isPropertyAccessExpression(node) ? this.source.declarationOf(node.name) : undefined;
    if (!member || !ts.isPropertyDeclaration(member) || !ts.isClassDeclaration(member.parent)) return undefined;
    return this.fieldsOf(member.parent).find(({ name }) => name === member.name.getText());
  }

  /** The first word of each instance of a class. */
  instancesOf(wanted: ts.ClassDeclaration, owner = this.source.root, first = 0): number[] {
    if (owner === wanted) return [first];
    return this.fieldsOf(owner).flatMap((field) => {
      if (!('of' in field)) return [];
      const starts = Array.from(
        { length: 'length' in field ? field.length : 1 },
        (_, i) => i * this.wordsOf(field.of),
      );
      return starts.flatMap((start) => this.instancesOf(wanted, field.of, first + field.word + start));
    });
  }

  private layOut(owner: ts.ClassDeclaration): { fields: Field[]; words: number } {
    let known = this.classes.get(owner);
    if (known) return known;
    if (owner.heritageClauses) refuse(owner, "a core's classes extend nothing");
    this.classes.set(owner, (known = { fields: [], words: 0 }));
    for (const member of owner.members.filter(ts.isPropertyDeclaration)) {
      const shape = this.shapeOf(member);
      known.fields.push({ ...shape, name: member.name.getText(), word: known.words, isPublic: isPublic(member) });
      known.words += this.sizeOf(shape);
    }
    return known;
  }

  private sizeOf(shape: Shape): number {
    if (shape.kind === 'array') return Math.ceil((shape.length * ELEMENT_BYTES[shape.type]) / 4);
    if (shape.kind === 'objects') return shape.length * this.wordsOf(shape.of);
    return shape.kind === 'object' ? this.wordsOf(shape.of) : 1;
  }

  /** Memory starts as zeros, so these are all the initialisers that there can be. */
  private shapeOf({ initializer: value, type, name }: ts.PropertyDeclaration): Shape {
    const { source } = this;
    if (!value && type && type.getText() in ELEMENT_BYTES) return { kind: 'reference', type: type.getText() };
    if (value?.getText() === '0') return { kind: 'number' };
    if (value?.getText() === 'false') return { kind: 'flag' };
    if (value && ts.isNewExpression(value)) {
      const [of, type] = [source.classOf(value), value.expression.getText()];
      if (of) return { kind: 'object', of };
      if (type in ELEMENT_BYTES) return { kind: 'array', type, length: source.wholeNumber(value.arguments![0]) };
    }
    if (value && ts.isCallExpression(value) && value.expression.getText() === 'arrayOf') {
      const [length, of] = value.arguments;
      return { kind: 'objects', of: source.classOf(of)!, length: source.wholeNumber(length) };
    }
    return refuse(name, 'a field starts as 0, false, new Class(), a new typed array or arrayOf(length, Class)');
  }
}
