import { escape, unescape } from 'node:querystring';
import { DOMParser, type Element } from '@xmldom/xmldom';
import { InputError } from '../errors.ts';
import { MOST_XML_PARTS } from './limits.ts';
import { blanked, isUndecoded, NOT_UTF8, withPlainSpaces } from './text-file.ts';

export const childrenOf = (element: Element): Element[] =>
  [...element.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

export const childOf = (element: Element, tag: string): Element | undefined =>
  childrenOf(element).find((child) => child.tagName === tag);

/** Robots' own tools allow a comment before the declaration, and dashes in a comment; XML does not. */
const UNREAD = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?xml\s[^<>]*>/g;

/** Files in the wild use this prefix without declaring it. */
const PREFIXES = { xacro: 'http://www.ros.org/wiki/xacro' };

/** For text that has been through `parseXml` already. */
export class QuietParser extends DOMParser {
  constructor() {
    super({ xmlns: PREFIXES, onError() {} });
  }
}

function faultIn(message: string): string {
  if (isUndecoded(message)) return NOT_UTF8;
  if (/^unclosed xml tag|unexpected end/.test(message)) return 'not valid XML: it is cut short';
  const why = message.startsWith('entity not found') ? "; a file's own entities are never expanded" : '';
  return `not valid XML: ${message.split('\n')[0].slice(0, 200)}${why}`;
}

/** The root element. The parser opens no file or address, and expands no entity but XML's own five. */
export function parseXml(saved: string, file: string): Element {
  if (!saved.trim()) throw new InputError(`${file}: the file is empty`);
  const text = withPlainSpaces(saved.replace(UNREAD, blanked));
  if (text.split(/<(?!\/)|=/, MOST_XML_PARTS + 1).length > MOST_XML_PARTS)
    throw new InputError(`${file}: it holds more than ${MOST_XML_PARTS} elements and attributes`);
  let cause = '';
  const parser = new DOMParser({
    xmlns: PREFIXES,
    onError(level, message, { locator }: { locator?: { lineNumber?: number } }) {
      if (level === 'warning') return;
      cause ||= `${file}:${locator?.lineNumber || 1}: ${faultIn(message)}`;
      throw new Error(cause);
    },
  });
  try {
    return parser.parseFromString(text, 'text/xml').documentElement!;
  } catch {
    throw new InputError(cause || `${file}: not valid XML`);
  }
}

/** An attribute that goes with an element through xacro's macros, and says where it was written. */
const PLACE = 'written-at';

export function notePlace(element: Element, file: string): void {
  element.setAttribute(PLACE, `${escape(file)}:${element.lineNumber}`);
}

/** `FILE:LINE`, for an element of this file or of one that it includes. */
export function placeOf(element: Element, file: string): string {
  const noted = element.getAttribute(PLACE);
  return noted ? unescape(noted) : `${file}:${element.lineNumber}`;
}
