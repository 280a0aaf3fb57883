// A board knows bytes and not Unicode, so a line is put into ASCII before any engine sees it.
import { InputError } from '../errors.ts';

/** A string or a comment, or else one character beyond ASCII. */
const PART = /(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/.*|\/\*.*?\*\/|[^\0-\x7f]/gu;

const asBytes = (text: string): string =>
  [...new TextEncoder().encode(text)].map((byte) => `\\x${byte.toString(16)}`).join('');

/** Strings hold UTF-8, as they do when typed at a terminal. The spaces of text from a web page become plain. */
export function inAscii(line: string): string {
  return line.replace(PART, (part) => {
    if (part.includes('\ufffd') && part[0] !== '/') throw new InputError('this line is not in UTF-8');
    if (/^[\0-\x7f]/.test(part)) return part.replace(/[^\0-\x7f]+/g, asBytes);
    if (/[\s\u200b]/.test(part)) return ' ';
    throw new InputError(`${part} can stand only between straight quotes`);
  });
}
