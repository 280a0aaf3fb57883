import type * as t from '@babel/types';
import { findCycles } from './garbage.ts';
import { onlyReturns, scopeOf } from './scopes.ts';
import type { Walk } from './walk.ts';

/** Making a closure lexes its whole body (`jspeFunctionDefinitionInternal`), and each call lexes it again. */
export function walkFunction(walk: Walk, node: t.Function): void {
  const { body, params } = node;
  const depth = walk.scope?.depth ?? 0;
  // A single scope is shared, and a list of them is copied.
  const copiedScopes = depth > 1 ? depth + 1 : 0;
  walk.read(body.start!);
  walk.count('closure');
  if (node.type === 'ArrowFunctionExpression') walk.count('arrow');
  walk.count('closureParameter', params.length);
  walk.count('closureScope', copiedScopes);
  walk.program.tokens.skip(walk.account.tally, body);
  // An empty function is given no code, so calling it starts no lexer.
  const isEmpty = body.type === 'BlockStatement' && !body.body.length;

  const { account, scope, unread, cycles } = walk;
  walk.scope = scopeOf(node, scope);
  walk.unread = ['function'];
  const isBlock = body.type === 'BlockStatement';
  const start = isBlock ? (body.body[0]?.start ?? body.end! - 1) : body.start!;
  walk.cycles = findCycles(node, walk.scope);
  walk.pass(start);
  walk.open(start, isBlock ? ';' : '(', isBlock ? ';' : ',');
  walk.count('enter');
  walk.count('parameter', params.length);
  walk.count('enterScope', depth);

  const first = isBlock ? body.body[0] : undefined;
  if (!isBlock) {
    walk.expression(body);
    walk.read(body.end!);
    walk.insert(body.end!, ')');
  } else if (first?.type === 'ReturnStatement' && onlyReturns(node)) {
    walk.pass(first.argument?.start ?? first.end!);
    if (first.argument) walk.expression(first.argument);
    walk.read(first.end!);
  } else if (!isEmpty) {
    walk.count('blockBody');
    walkStatements(walk, body.body, body.end! - 1);
  }
  walk.pass(node.end!);
  Object.assign(walk, { account, scope, unread, cycles });
}

export function walkStatements(walk: Walk, statements: t.Statement[], end: number): void {
  for (const statement of statements) {
    walk.unread.push({ start: statement.end, end });
    // The semicolon keeps a line that now begins with a parenthesis from joining the one before.
    if (!walk.renew(statement, ';', ';') && statement.type === 'ExpressionStatement')
      walk.insert(statement.start!, ';');
    walk.statement(statement);
    walk.unread.pop();
  }
}
