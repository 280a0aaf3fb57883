import fc from 'fast-check';

const wide = (text) => Buffer.from(text, 'utf16le');

const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE with a mark': (text) => wide(`\ufeff${text}`),
  'UTF-16BE with a mark': (text) => wide(`\ufeff${text}`).swap16(),
};

/** One of the ways in which editors save a text; give it to `saved`. */
export const anySaving = fc.record({
  encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\r\r\n'),
  indent: fc.constantFrom('', ' ', '    ', '\t', '\xa0\xa0'),
  trailing: fc.constantFrom('', '  ', '\t'),
  before: fc.constantFrom('', '\n\n', ' \n'),
  after: fc.constantFrom('', '\n', '\n \n\n', '\n\x1a'),
});

export function saved(text, { encoding, lineEnd, indent, trailing, before, after }) {
  const lines = text.trimEnd().split('\n');
  const spaced = before + lines.map((line) => indent + line + trailing).join('\n') + after;
  return ENCODINGS[encoding](spaced.replaceAll('\n', lineEnd));
}
