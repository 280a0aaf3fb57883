import { add, type Tally } from './tally.ts';

/** As Babel's parser lists them. */
export interface Token {
  type: string | { label: string; keyword?: string };
  value?: unknown;
  start: number;
  end: number;
}

export interface Span {
  start?: number | null;
  end?: number | null;
}

const labelOf = ({ type }: Token): string =>
  typeof type === 'string' ? type : type.keyword ? 'keyword' : type.label;

/** What Espruino's lexer does (jslex.c). It reads the text afresh each time that the code is run or passed over. */
export class Tokens {
  private readonly tokens: Token[];
  private readonly pretokenised: boolean;

  constructor(tokens: Token[], pretokenised: boolean) {
    this.tokens = tokens;
    this.pretokenised = pretokenised;
  }

  /** Code that is run, or raced through in search of a closing brace. */
  read(tally: Tally, { start, end }: Span): void {
    for (let i = this.indexAt(start!); i < this.tokens.length && this.tokens[i].start < end!; i++)
      this.lex(tally, this.tokens[i]);
  }

  /** Code that is not run is still parsed, apart from what stands between braces. */
  skip(tally: Tally, { start, end }: Span): void {
    let depth = 0;
    for (let i = this.indexAt(start!); i < this.tokens.length && this.tokens[i].start < end!; i++) {
      const label = labelOf(this.tokens[i]);
      this.lex(tally, this.tokens[i]);
      if (!depth)
        add(tally, ['name', 'num', 'string', 'keyword', '{'].includes(label) ? 'skippedOperand' : 'skippedToken');
      if (label === '{' || label === '${') depth++;
      if (label === '}') depth--;
    }
  }

  private lex(tally: Tally, token: Token): void {
    const label = labelOf(token);
    const length = token.end - token.start;
    add(tally, 'token');
    if (label === 'name') {
      add(tally, 'letter', length);
    } else if (label === 'num') {
      const value = token.value as number;
      // A digit is shorter as it stands.
      const isPackable = Number.isInteger(value) && value < 0x8000 && (length > 1 || !value);
      if (this.pretokenised && isPackable) add(tally, 'packedNumber');
      else add(tally, 'digit', length);
    } else if (label === 'string') {
      add(tally, this.pretokenised ? 'packedText' : 'text');
      if (!this.pretokenised) add(tally, 'textCharacter', length);
    } else if (this.pretokenised) return;
    else if (label === 'keyword') add(tally, 'keywordLetter', length);
    else if (length > 1) add(tally, 'longOperator');
  }

  private indexAt(position: number): number {
    let [low, high] = [0, this.tokens.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.tokens[middle].start < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
