// eslint-disable-next-line no-control-regex -- the prompt redraws itself with escapes
const REDRAWING = /\x1b\[[\d;?]*[A-Za-z~]/g;

const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(2, '0');

/** Any bytes as a string in Espruino's source. The prompt acts on control characters, and `\u` may give UTF-8. */
export function literal(bytes: string): string {
  return `"${bytes.replace(/[^\w .-]/g, (byte) => `\\x${hex(byte)}`)}"`;
}

/** The start of some text from a board or a backup, safe to print on a terminal. */
export function shown(text: string, mostCharacters = 60): string {
  return text.slice(0, mostCharacters).replace(/[^ -~]/g, (character) => `\\x${hex(character)}`);
}

/** A board prints bytes, and its JSON escapes the high ones. Those that spell a character in UTF-8 become it. */
export function fromUtf8(line: string): string {
  const byte = String.raw`(?:[\x80-\xbf]|\\u00[89AB][\dA-F])`;
  const character = new RegExp(String.raw`(?:[\xc2-\xf4]|\\u00[C-F][\dA-F])${byte}+`, 'g');
  return line.replace(character, (spelt) => {
    const bytes = Uint8Array.from(JSON.parse(`"${spelt}"`) as string, (each) => each.charCodeAt(0));
    const text = new TextDecoder().decode(bytes);
    return text.includes('\ufffd') ? spelt : text;
  });
}

/** Drops the prompt, the codes that redraw it, and the echo of an empty line. */
export function withoutPrompt(line: string): string {
  return fromUtf8(line)
    .trimEnd()
    .split('\r')
    .at(-1)!
    .replace(REDRAWING, '')
    .replace(/\p{C}/gu, '')
    .replace(/^>+|^=undefined$/, '')
    .trim();
}
