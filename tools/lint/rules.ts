import type { AST_NODE_TYPES, TSESTree } from '@typescript-eslint/types';
import ts from 'typescript';
import { adviceFor, ALIASES, GLOBALS, MEMBERS, TYPED_ARRAYS } from './builtins.ts';

export interface Context {
  typeOf(node: TSESTree.Node): ts.Type;
  /** Where the name at this node is declared, if that is in TypeScript's own library. */
  builtinDeclaration(node: TSESTree.Node): ts.Declaration | undefined;
  isList(type: ts.Type): boolean;
}

/** What is wrong, and the remedy. */
export type Complaint = string[] | undefined | false;
type Rules = {
  [Type in `${AST_NODE_TYPES}`]?: (
    node: Extract<TSESTree.Node, { type: `${Type}` | (AST_NODE_TYPES & Type) }>,
    context: Context,
  ) => Complaint;
};

const variants = (type: ts.Type): ts.Type[] => (type.isUnion() ? type.types : [type]);
const isTyped = (type: ts.Type): boolean => TYPED_ARRAYS.includes(type.getSymbol()?.name ?? '');
const isString = (type: ts.Type): boolean => variants(type).some((each) => each.flags & ts.TypeFlags.StringLike);
const isAny = (type: ts.Type): boolean => !!(type.flags & ts.TypeFlags.Any);

function notSuspending(node: TSESTree.FunctionLike): Complaint {
  if (node.generator) return ['Espruino has no generators', 'return the next piece of work as a Job'];
  return node.async && ['Espruino has no async functions', 'take a callback, or use Promise.then'];
}

/** The build turns these into loops over indices. */
function listOnly(what: string, node: TSESTree.Node, context: Context, allowsTyped: boolean): Complaint {
  const isFine = (type: ts.Type): boolean => isAny(type) || context.isList(type) || (allowsTyped && isTyped(type));
  return (
    !variants(context.typeOf(node)).every(isFine) && [
      `${what} works only on an array here`,
      'loop over the indices',
    ]
  );
}

function builtinMember(property: TSESTree.Node, context: Context): Complaint {
  const declaration = context.builtinDeclaration(property);
  if (!declaration || !ts.isInterfaceDeclaration(declaration.parent)) return undefined;
  const owner = declaration.parent.name.text;
  const name = ts.getNameOfDeclaration(declaration)!.getText();
  if (MEMBERS.get(ALIASES[owner] ?? owner)?.includes(name)) return undefined;
  const [problem, remedy] = adviceFor(name);
  return [`${owner.replace('Constructor', '')}.${name} ${problem}`, remedy];
}

function setsLength(target: TSESTree.Node, context: Context): Complaint {
  const isLength =
    target.type === 'MemberExpression' &&
    target.property.type === 'Identifier' &&
    target.property.name === 'length';
  return (
    isLength &&
    context.isList(context.typeOf(target.object)) && ["Espruino cannot set an array's length", 'use splice or pop']
  );
}

/** Espruino lists integer keys in the order of insertion, and Node in rising order. */
function listsIntegerKeys(node: TSESTree.Node, context: Context): Complaint {
  const type = context.typeOf(node);
  const hasIntegerKeys =
    (type.getNumberIndexType() && !type.getStringIndexType()) ||
    type.getProperties().some(({ name }) => /^\d+$/.test(name));
  return (
    hasIntegerKeys &&
    !context.isList(type) &&
    !isTyped(type) && ['integer keys come in another order on Espruino', 'use an array']
  );
}

const textToNumber = ['Espruino reads numbers from text differently', 'use JSON.parse'];

function checkCall({ callee, arguments: [first, second] }: TSESTree.CallExpression, context: Context): Complaint {
  if (callee.type === 'Identifier')
    return callee.name === 'Number' && first && isString(context.typeOf(first)) && textToNumber;
  if (
    callee.type !== 'MemberExpression' ||
    callee.property.type !== 'Identifier' ||
    !context.builtinDeclaration(callee.property)
  )
    return undefined;
  if (callee.property.name === 'split')
    return second && ['Espruino ignores the limit of split', 'slice the result'];
  return ['keys', 'values', 'entries'].includes(callee.property.name) && first && listsIntegerKeys(first, context);
}

/** Everything else that differs, the build rewrites. */
export const RULES: Rules = {
  FunctionDeclaration: notSuspending,
  FunctionExpression: notSuspending,
  ArrowFunctionExpression: notSuspending,
  AwaitExpression: () => ['Espruino has no await', 'take a callback, or use Promise.then'],
  LabeledStatement: () => ['Espruino has no labels', 'move the loops into a function and return'],
  TaggedTemplateExpression: () => ['Espruino has no tagged templates', 'call the function'],
  ImportExpression: () => ['a bundle cannot load modules', 'import at the top of the file'],
  MetaProperty: () => ['Espruino has no import.meta or new.target', 'pass the value as an argument'],
  PrivateIdentifier: () => ['Espruino has no #private members', "use TypeScript's private"],
  ImportDeclaration: ({ source, importKind }) =>
    importKind !== 'type' &&
    !source.value.startsWith('.') && [`${source.value} is not on the board`, 'import firmware and HAL files only'],
  Literal(node) {
    if ('regex' in node) return ["Espruino's regular expressions silently differ", 'use indexOf or charCodeAt'];
    if ('bigint' in node) return ['Espruino has no BigInt', 'keep integers within 53 bits'];
    return (
      typeof node.value === 'string' &&
      /[^\0-\xff]/.test(node.value) && ['most boards hold one byte a character', 'keep text to Latin-1']
    );
  },
  SwitchStatement: ({ cases }) =>
    cases.slice(0, -1).some(({ test }) => !test) && ['Espruino allows no case after default', 'put default last'],
  Identifier(node, context) {
    const declaration = context.builtinDeclaration(node);
    if (
      !declaration ||
      !ts.isSourceFile(
        ts.isVariableDeclaration(declaration) ? declaration.parent.parent.parent : declaration.parent,
      )
    )
      return undefined;
    const [problem, remedy] = adviceFor(node.name);
    return !GLOBALS.includes(node.name) && [`${node.name} ${problem}`, remedy];
  },
  ClassBody({ parent: { superClass } }, context) {
    return (
      !!superClass &&
      !!context.builtinDeclaration(superClass) && [
        'Espruino cannot extend a built-in class',
        'return a failure as a value',
      ]
    );
  },
  MemberExpression({ object, property, computed }, context) {
    const index = computed ? context.typeOf(property) : undefined;
    if (index?.isNumberLiteral() && index.value < 0 && isTyped(context.typeOf(object))) {
      return ['a negative index on a typed array is an error on Espruino', 'test the index first'];
    }
    return (!computed || property.type === 'Literal') && builtinMember(property, context);
  },
  ObjectPattern({ properties, parent }, context) {
    const source = parent.type === 'VariableDeclarator' ? parent.init : undefined;
    if (source && context.builtinDeclaration(source))
      return ['taking a built-in apart hides what is used of it', 'write Math.floor, and the like, in full'];
    return (
      properties.some(({ type }) => type === 'RestElement') && [
        'the rest of an object needs Symbol',
        'name each field',
      ]
    );
  },
  CallExpression: checkCall,
  UnaryExpression: ({ operator, argument }, context) =>
    '+-'.includes(operator) && isString(context.typeOf(argument)) && textToNumber,
  AssignmentExpression: ({ left }, context) => setsLength(left, context),
  UpdateExpression: ({ argument }, context) => setsLength(argument, context),
  ForInStatement: ({ right }, context) => listsIntegerKeys(right, context),
  ForOfStatement: ({ right }, context) => listOnly('for…of', right, context, true),
  SpreadElement: ({ argument, parent }, context) =>
    parent.type !== 'ObjectExpression' && listOnly('spreading', argument, context, false),
  VariableDeclarator: ({ id, init }, context) =>
    id.type === 'ArrayPattern' && !!init && listOnly('unpacking', init, context, true),
};
