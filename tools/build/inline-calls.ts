import * as t from '@babel/types';
import { become, contains, declaration, isVariable, usesOwnContext, walk, type Binding } from './syntax.ts';

type Immediate = t.CallExpression & { callee: t.FunctionExpression | t.ArrowFunctionExpression };

function isImmediate(node: t.Node | null | undefined): node is Immediate {
  if (!t.isCallExpression(node) || !t.isFunction(node.callee)) return false;
  const { callee } = node;
  return !('id' in callee && callee.id) && node.arguments.length <= callee.params.length && !usesOwnContext(callee);
}

const bodyOf = ({ callee: { body } }: Immediate): t.Statement[] =>
  t.isBlockStatement(body) ? body.body : [t.returnStatement(body)];

const pairsOf = ({ callee, arguments: given }: Immediate): [string, t.Expression?][] =>
  callee.params.map((parameter, i) => [(parameter as t.Identifier).name, given[i] as t.Expression | undefined]);

function returnsOf(call: Immediate): t.Node[] {
  const returns: t.Node[] = [];
  for (const statement of bodyOf(call))
    walk(statement, (node) => {
      if (t.isReturnStatement(node)) returns.push(node);
      return !t.isFunction(node);
    });
  return returns;
}

/** Drops the parameters that are only other names for a constant. */
function substitute(call: Immediate, isConstant: (name: string) => boolean): void {
  pairsOf(call).forEach(([name, value], i, { length }) => {
    const isSimple = t.isNumericLiteral(value) || (t.isIdentifier(value) && isConstant(value.name));
    if (!isSimple || !isConstant(name)) return;
    const place = i - length + call.callee.params.length;
    call.callee.params.splice(place, 1);
    call.arguments.splice(place, 1);
    walk(call.callee.body, (node, parent) => {
      if (isVariable(node, parent ?? call) && node.name === name) become(node, value);
    });
  });
}

/** The call's arguments and body as statements. Its functions become variables, which may stand in any block. */
function spliced(call: Immediate): t.Statement[] {
  const body = bodyOf(call);
  const functions = body
    .filter((node) => t.isFunctionDeclaration(node))
    .map(({ id, params, body, loc }): [string, t.Expression] => [
      id!.name,
      Object.assign(t.functionExpression(null, params, body), { loc }),
    ]);
  const pairs = [...pairsOf(call), ...functions];
  return [
    ...(pairs.length ? [declaration('var', pairs)] : []),
    ...body.filter((node) => !t.isFunctionDeclaration(node)),
  ];
}

/** Statements in place of `return value`, if it ends in a call that can be inlined. */
function asReturn(value: t.Expression | null | undefined): t.Statement[] | undefined {
  if (isImmediate(value))
    return [...spliced(value), ...(t.isReturnStatement(bodyOf(value).at(-1)) ? [] : [t.returnStatement()])];
  if (t.isSequenceExpression(value)) {
    const last = asReturn(value.expressions.at(-1));
    return last && [...value.expressions.slice(0, -1).map((each) => t.expressionStatement(each)), ...last];
  }
  if (!t.isConditionalExpression(value)) return undefined;
  const [yes, no] = [asReturn(value.consequent), asReturn(value.alternate)];
  const first = t.ifStatement(value.test, yes ? t.blockStatement(yes) : t.returnStatement(value.consequent));
  return yes || no ? [first, ...(no ?? [t.returnStatement(value.alternate)])] : undefined;
}

/** And in place of one whose value is not used. */
function asStatement(value: t.Expression): t.Statement[] | undefined {
  if (isImmediate(value)) return returnsOf(value).length ? undefined : spliced(value);
  if (t.isConditionalExpression(value)) {
    const branches = [value.consequent, value.alternate];
    const parts = branches.map(asStatement);
    const [yes, no] = parts.map((part, i) => t.blockStatement(part ?? [t.expressionStatement(branches[i])]));
    return parts.some(Boolean) ? [t.ifStatement(value.test, yes, no)] : undefined;
  }
  if (t.isUnaryExpression(value, { operator: '!' })) return asStatement(value.argument);
  if (t.isSequenceExpression(value)) {
    const parts = value.expressions.map(asStatement);
    return parts.some(Boolean)
      ? parts.flatMap((part, i) => part ?? t.expressionStatement(value.expressions[i]))
      : undefined;
  }
  const branch = t.isLogicalExpression(value, { operator: '&&' }) ? asStatement(value.right) : undefined;
  return branch && [t.ifStatement((value as t.LogicalExpression).left, t.blockStatement(branch))];
}

function asDeclaration(declarator: t.VariableDeclarator): t.Statement[] {
  const { id, init } = declarator;
  const last = isImmediate(init) && bodyOf(init).at(-1);
  if (!last || !t.isReturnStatement(last) || returnsOf(init).length > 1)
    return [t.variableDeclaration('var', [declarator])];
  return [...spliced(init).slice(0, -1), t.variableDeclaration('var', [t.variableDeclarator(id, last.argument)])];
}

/** It keeps out of loops, where the variables of one call would be met again by the next. */
function inlineStatement(node: t.Statement): t.Statement[] {
  if (t.isReturnStatement(node)) return asReturn(node.argument) ?? [node];
  if (t.isExpressionStatement(node)) return asStatement(node.expression) ?? [node];
  if (t.isVariableDeclaration(node)) return node.declarations.flatMap(asDeclaration);
  if (t.isBlockStatement(node)) node.body = node.body.flatMap(inlineStatement);
  if (!t.isIfStatement(node)) return [node];
  for (const key of ['consequent', 'alternate'] as const) {
    const branch = node[key] ? inlineStatement(node[key]) : [];
    if (branch.length) node[key] = branch.length > 1 ? t.blockStatement(branch) : branch[0];
  }
  return [node];
}

/** A call of a function that is one expression becomes that expression, and its parameters the caller's variables. */
function inlineExpression(call: Immediate, variables: string[]): void {
  const [only, ...others] = bodyOf(call);
  const result = !others.length && t.isReturnStatement(only) && only.argument;
  const pairs = pairsOf(call);
  if (!result || (pairs.length && contains(result, (node) => t.isFunction(node)))) return;
  variables.push(...pairs.map(([name]) => name));
  const steps = pairs.map(([name, value]) =>
    t.assignmentExpression('=', t.identifier(name), value ?? t.buildUndefinedNode()),
  );
  become(call, steps.length ? t.sequenceExpression([...steps, result]) : result);
}

/**
 * The minifier moves a function with one caller to where it is called, so that Espruino would make it afresh at every
 * call. This merges such functions with their callers, within `owner`. No two variables may share a name.
 */
export function inlineCalls(owner: t.Function, bindings: Map<string, Binding>): void {
  const isConstant = (name: string): boolean => !!bindings.get(name)?.constant;
  const variables: string[] = [];
  const calls: Immediate[] = [];
  walk(owner.body, (node) => {
    if (isImmediate(node)) calls.unshift(node);
    if (t.isFunction(node)) inlineCalls(node, bindings);
    return !t.isFunction(node);
  });
  if (!calls.length) return;
  for (const call of calls) substitute(call, isConstant);
  const body = (t.isBlockStatement(owner.body) ? owner.body.body : [t.returnStatement(owner.body)]).flatMap(
    inlineStatement,
  );
  const block = t.blockStatement(body);
  for (const call of calls) if (contains(block, (node) => node === call)) inlineExpression(call, variables);
  if (variables.length)
    body.unshift(
      declaration(
        'var',
        variables.map((name) => [name]),
      ),
    );
  const last = body.at(-1);
  if (t.isReturnStatement(last) && !last.argument) body.pop();
  const isStillShort = !t.isBlockStatement(owner.body) && body.length === 1 && t.isReturnStatement(body[0]);
  owner.body = isStillShort ? (body[0] as t.ReturnStatement).argument! : block;
}
