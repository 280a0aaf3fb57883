import { parseTree, printParseErrorCode, visit, type Node, type ParseErrorCode } from 'jsonc-parser';
import { DEEPEST_NESTING, MOST_JSON_VALUES } from './limits.ts';
import { isUndecoded, NOT_UTF8, quoted } from './text-file.ts';

const OPTIONS = { allowTrailingComma: true };

/** No-break spaces in strings are the user's own. */
export const withJsonSpaces = (text: string): string =>
  text.replace(/"[^"\n]*"|[^\S\n\t ]/g, (part) => (part[0] === '"' ? part : ' '));

function causeOf(code: ParseErrorCode, token: string, isLast: boolean): string {
  const name = printParseErrorCode(code);
  if (isUndecoded(token)) return NOT_UTF8;
  if (isLast && (!token || name.startsWith('UnexpectedEnd'))) return 'it is cut short';
  if (/^['‘’“”„]/.test(token)) return 'it needs straight double quotes';
  if (token.startsWith('#')) return 'a comment begins with //';
  return name === 'InvalidSymbol'
    ? `${quoted(token)} is no value`
    : name.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
}

/** JSON with comments and trailing commas. `fault` makes the error for the first thing that is wrong. */
export function parseJsonTree(text: string, fault: (offset: number, message: string) => Error): Node {
  const end = text.trimEnd().length;
  const open: Set<string>[] = [];
  let values = 0;
  const count = (offset: number, length = 0): void => {
    if (isUndecoded(text.slice(offset, offset + length))) throw fault(offset, NOT_UTF8);
    if (++values > MOST_JSON_VALUES) throw fault(offset, `it holds more than ${MOST_JSON_VALUES} values`);
  };
  const begin = (offset: number): void => {
    count(offset);
    if (open.push(new Set()) > DEEPEST_NESTING) throw fault(offset, `nested more than ${DEEPEST_NESTING} deep`);
  };
  const close = (): void => void open.pop();
  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: close,
      onArrayEnd: close,
      onLiteralValue: (_value, offset, length) => count(offset, length),
      onObjectProperty(key, offset, length) {
        if (isUndecoded(text.slice(offset, offset + length))) throw fault(offset, NOT_UTF8);
        // A schema would pass over this one without a word.
        if (key === '__proto__') throw fault(offset, '"__proto__" cannot be a name');
        if (open.at(-1)!.has(key)) throw fault(offset, `${quoted(key)} is given twice`);
        open.at(-1)!.add(key);
      },
      onError(code, offset, length) {
        const cause = causeOf(code, text.slice(offset, offset + length), offset + length >= end);
        throw fault(Math.min(offset, end), `not valid JSON: ${cause}`);
      },
    },
    OPTIONS,
  );
  return parseTree(text, [], OPTIONS)!;
}
