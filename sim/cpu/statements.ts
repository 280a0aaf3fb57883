import type * as t from '@babel/types';
import { walkFunction, walkStatements } from './functions.ts';
import { search } from './scopes.ts';
import { add, type Tally } from './tally.ts';
import type { Walk } from './walk.ts';

/** The body of a branch or a loop, in braces, so that calls of the meter can go into it. */
function walkBody(walk: Walk, tally: Tally, body: t.Statement): void {
  walk.aside(tally, body, () => {
    if (body.type === 'BlockStatement') return walk.statement(body);
    walk.insert(body.start!, '{');
    walkStatements(walk, [body], body.end!);
    walk.insert(body.end!, '}');
  });
  walk.account.isStale = true;
}

/** A block that has no test before it, through which it could be paid for. */
function walkAlone(walk: Walk, body: t.Statement, tally: Tally = {}): void {
  walk.insert(body.start!, `{$pay(${walk.account.owner},`, tally, ');');
  walkBody(walk, tally, body);
  walk.insert(body.end!, '}');
}

function walkIf(walk: Walk, { test, consequent, alternate }: t.IfStatement): void {
  const [ifTrue, ifFalse] = [walk.skipping(alternate), walk.skipping(consequent)];
  walk.count('branch');
  walk.wrap(test, '$fork', [ifTrue, ifFalse]);
  walkBody(walk, ifTrue, consequent);
  if (alternate) walkBody(walk, ifFalse, alternate);
}

/** A part of a loop's head that runs at each turn. */
function walkRepeated(walk: Walk, node: t.Expression): void {
  walk.aside({}, node, () => {
    walk.open(node.start!, '(', ',', walk.account.owner);
    walk.expression(node);
    walk.read(node.end!);
    walk.insert(node.end!, ')');
  });
}

function walkLoop(walk: Walk, node: t.ForStatement | t.WhileStatement): void {
  const turn: Tally = { turn: 1 };
  walk.count('loop');
  walk.insert(node.start!, ';$loop();');
  if (node.type === 'ForStatement' && node.init) {
    if (node.init.type === 'VariableDeclaration') walk.statement(node.init);
    else walk.expression(node.init);
  }
  // The body is passed over only if it never runs.
  if (node.test)
    walk.wrap(node.test, '$turn', [turn, walk.skipping(node.body)], () => walkRepeated(walk, node.test!));
  if (node.type === 'ForStatement' && node.update) {
    walk.program.tokens.skip(walk.account.tally, node.update);
    walkRepeated(walk, node.update);
  }
  if (node.test) walkBody(walk, turn, node.body);
  else walkAlone(walk, node.body, turn);
}

/** Espruino tries every `case`, and parses the statements of those that it does not take. */
function walkSwitch(walk: Walk, { discriminant, cases }: t.SwitchStatement): void {
  walk.expression(discriminant);
  for (const { test, consequent, end } of cases) {
    if (test) walk.count('binary');
    if (test) walk.count('number');
    if (!consequent.length) continue;
    const span = { start: consequent[0].start, end };
    for (const [step, times] of Object.entries(walk.skipping(span)))
      walk.count(step as keyof Tally, times * (1 - 1 / cases.length));
    walk.aside({}, span, () => {
      walk.account.isStale = true;
      walkStatements(walk, consequent, end!);
    });
  }
  walk.account.isStale = true;
}

/** On the way out, the rest of each block is lexed in search of its closing brace (`jspeSkipBlock`). */
function leave(walk: Walk, until: 'loop' | 'function'): void {
  for (const span of walk.unread.slice(walk.unread.lastIndexOf(until) + 1)) {
    if (typeof span !== 'string') walk.program.tokens.read(walk.account.tally, span);
  }
}

function walkDeclarations(walk: Walk, { declarations }: t.VariableDeclaration): void {
  for (const { id, init } of declarations) {
    const isRenewed = init && walk.renew(init, '(', ',');
    walk.count('declare');
    if (id.type === 'Identifier') walk.count('entry', Math.max(0, walk.scope?.names.indexOf(id.name) ?? 0));
    if (!init) continue;
    walk.count('assign');
    walk.expression(init);
    if (isRenewed) walk.insert(init.end!, ')');
  }
}

/** Follows `jspeStatement`. */
export function walkStatement(walk: Walk, node: t.Statement): void {
  const isLoop = /^(For|While|DoWhile|Switch)/.test(node.type);
  if (isLoop) walk.unread.push('loop');
  walk.count('statement');
  switch (node.type) {
    case 'ExpressionStatement':
      walk.expression(node.expression);
      break;
    case 'VariableDeclaration':
      walkDeclarations(walk, node);
      break;
    case 'FunctionDeclaration':
      walk.count('declare');
      walk.count('listStep', Math.max(0, walk.scope?.names.indexOf(node.id!.name) ?? 0));
      walkFunction(walk, node);
      break;
    case 'ClassDeclaration':
      walk.expression(node);
      break;
    case 'BlockStatement':
      walkStatements(walk, node.body, node.end!);
      break;
    case 'IfStatement':
      walkIf(walk, node);
      break;
    case 'ForStatement':
    case 'WhileStatement':
      walkLoop(walk, node);
      break;
    case 'DoWhileStatement':
      walk.count('loop');
      walkAlone(walk, node.body, { turn: 1 });
      walkRepeated(walk, node.test);
      break;
    case 'ForInStatement':
    case 'ForOfStatement':
      walk.count('loop');
      walk.expression(node.right);
      walk.program.tokens.skip(walk.account.tally, node.body);
      walkAlone(walk, node.body, { turn: 1, assign: 1 });
      break;
    case 'SwitchStatement':
      walkSwitch(walk, node);
      break;
    case 'TryStatement':
      walk.count('try');
      if (node.handler) walk.program.tokens.skip(walk.account.tally, node.handler.body);
      walkBody(walk, walk.account.tally, node.block);
      for (const block of [node.handler?.body, node.finalizer]) if (block) walkAlone(walk, block);
      break;
    case 'ReturnStatement':
    case 'ThrowStatement':
      if (node.argument) walk.expression(node.argument);
      add(walk.account.tally, 'return');
      if (walk.scope?.names.includes('return')) search(walk.account.tally, walk.scope, 'return', node.start!);
      leave(walk, 'function');
      break;
    case 'BreakStatement':
    case 'ContinueStatement':
      leave(walk, 'loop');
  }
  if (isLoop) walk.unread.pop();
  walk.read(node.end!);
}
