import type * as t from '@babel/types';
import type { Scope } from './scopes.ts';
import { add, type Step, type Tally } from './tally.ts';
import type { Span, Tokens } from './tokens.ts';

/** The program's text with the meter's calls in it. A tally stands where its price will. */
export type Piece = string | Tally;

/** Where costs are gathered: one call of the meter, on the account of one source function. */
export interface Account {
  tally: Tally;
  owner: number;
  /** The clock may have been read since that call, or the way may have forked, so later code needs a new one. */
  isStale: boolean;
}

export interface Program {
  source: string;
  tokens: Tokens;
  fields: Map<string, number | 'inherited'>;
  ownerAt(position: number): number;
  expression(walk: Walk, node: t.Node): void;
  statement(walk: Walk, node: t.Statement): void;
  /** The pieces of a text that is given to `eval`. */
  evaluated(source: string): Piece[];
}

/** Goes through a program once, in the order of its text, copying it and counting what the interpreter would do. */
export class Walk {
  readonly program: Program;
  readonly pieces: Piece[] = [];
  account: Account = { tally: {}, owner: 0, isStale: true };
  scope: Scope | undefined;
  /** What is left of each block round the statement in hand, with marks where a `break` or a `return` stops. */
  unread: (Span | 'loop' | 'function')[] = [];
  /** Where the function in hand makes garbage, and how many blocks. */
  cycles = new Map<t.Node, number>();
  private copiedTo = 0;
  private readTo = 0;

  constructor(program: Program) {
    this.program = program;
  }

  count(step: Step, times = 1): void {
    add(this.account.tally, step, times);
  }

  expression(node: t.Node): void {
    const garbage = this.cycles.get(node);
    if (garbage) this.insert(node.start!, `($litter(${garbage}),`);
    this.program.expression(this, node);
    if (garbage) this.insert(node.end!, ')');
  }

  statement(node: t.Statement): void {
    if (this.cycles.has(node)) this.insert(node.start!, `;$litter(${this.cycles.get(node)});`);
    this.program.statement(this, node);
  }

  /** Charges the tokens up to this position. */
  read(position: number): void {
    this.program.tokens.read(this.account.tally, { start: this.readTo, end: position });
    this.pass(position);
  }

  /** Moves on without a charge. */
  pass(position: number): void {
    this.readTo = Math.max(this.readTo, position);
  }

  insert(position: number, ...pieces: Piece[]): void {
    this.pieces.push(this.program.source.slice(this.copiedTo, position), ...pieces);
    this.copiedTo = position;
  }

  replace(node: t.Node, ...pieces: Piece[]): void {
    this.insert(node.start!, ...pieces);
    this.copiedTo = node.end!;
  }

  /** Puts a call of the meter before this position, and gathers costs there from now on. */
  open(position: number, before: string, after: string, owner = this.program.ownerAt(position)): void {
    this.account = { tally: {}, owner, isStale: false };
    this.insert(position, `${before}$pay(${owner},`, this.account.tally, `)${after}`);
  }

  /** The same, unless the account in hand will do. Returns whether it did. */
  renew(node: t.Node, before: string, after: string): boolean {
    this.read(node.start!);
    const owner = this.program.ownerAt(node.start!);
    if (!this.account.isStale && owner === this.account.owner) return false;
    this.open(node.start!, before, after, owner);
    return true;
  }

  /** Passes the value of an expression through one of the meter's functions. */
  wrap(node: t.Node, name: string, rest: Piece[], inside = (): void => this.expression(node)): void {
    const isList = node.type === 'SequenceExpression';
    const owner = this.account.owner;
    this.insert(node.start!, ` ${name}(${isList ? '(' : ''}`);
    inside();
    this.insert(node.end!, isList ? ')' : '', `,${owner}`, ...rest.flatMap((piece) => [',', piece]), ')');
  }

  /** Walks code that may not run, on an account that is paid only if it does. */
  aside(tally: Tally, span: Span, inside: () => void): void {
    this.read(span.start!);
    const outer = this.account;
    this.account = { tally, owner: outer.owner, isStale: false };
    inside();
    this.read(span.end!);
    this.account = { ...outer, isStale: outer.isStale || this.account.isStale || this.account.tally !== tally };
  }

  /** A tally that begins with the cost of passing over this code. */
  skipping(span: Span | null | undefined): Tally {
    const tally = {};
    if (span) this.program.tokens.skip(tally, span);
    return tally;
  }
}
