import { dirname, resolve } from 'node:path';
import { XMLSerializer, type Element } from '@xmldom/xmldom';
import { XacroParser } from 'xacro-parser';
import { causeOf, InputError } from '../errors.ts';
import { MOST_EXPRESSIONS, MOST_XACRO_STEPS } from './limits.ts';
import { findRosFile, inRosPackage } from './ros-paths.ts';
import { readTextFile } from './text-file.ts';
import { extendExpressions, forLibrary } from './xacro-expressions.ts';
import { childOf, childrenOf, notePlace, parseXml, placeOf, QuietParser } from './xml.ts';

export type XacroArguments = Record<string, string>;

/** These say nothing of the chain, and hold most of the Python that the library cannot evaluate. */
const UNREAD = ['visual', 'collision', 'inertial', 'material', 'gazebo', 'transmission', 'ros2_control'];
/** Old files leave the prefix out. */
const XACRO_TAG = /^(xacro:|(property|macro|include)$)/;
const MACRO_TAG = /^(xacro:)?macro$/;

const descendantsOf = (element: Element): Element[] => [...element.getElementsByTagName('*')];

export function isXacro(element: Element): boolean {
  if (UNREAD.includes(element.tagName)) return false;
  const hasExpression = [...element.attributes].some(({ value }) => /\$[{(]/.test(value));
  return XACRO_TAG.test(element.tagName) || hasExpression || childrenOf(element).some(isXacro);
}

/** No text between elements is read either. */
function dropUnread(element: Element): void {
  for (const node of [...element.childNodes]) {
    if (node.nodeType === node.ELEMENT_NODE && !UNREAD.includes(element.tagName)) dropUnread(node as Element);
    else element.removeChild(node);
  }
}

/** A macro that calls itself for ever would fill the memory, so each call reports to `$(step)`. */
function countCalls(macro: Element): void {
  const step = macro.ownerDocument!.createElement('xacro:if');
  step.setAttribute('value', `$(step ${descendantsOf(macro).length + 1})`);
  macro.insertBefore(step, macro.firstChild);
}

/** The library refuses any macro with a `name:=^|default`. This refuses only a call that needs the `^`. */
function deferInheritance(macro: Element): void {
  const body = childrenOf(macro).join('');
  const params = (macro.getAttribute('params') ?? '').replace(
    /(\w+):?=\^(?:\|('[^']*'|\S*))?/g,
    (_, name: string, usual?: string) => {
      if (usual === undefined) return `${name}:=\${${name}}`;
      return body.includes(name) ? `${name}:='$(inherit ${name})'` : `${name}:=${usual}`;
    },
  );
  macro.setAttribute('params', params);
}

/** In xacro a default gives way to what is defined already, and in the library it does not. */
function dropLateDefaults(robot: Element, defined: Set<string>): void {
  const keyOf = (element: Element): string => `${element.localName} ${element.getAttribute('name')}`;
  const definitions = descendantsOf(robot).filter(({ tagName }) => /^(xacro:)?(arg|property)$/.test(tagName));
  for (const element of definitions) {
    if (element.hasAttribute('default') && defined.has(keyOf(element))) element.parentNode!.removeChild(element);
    else if (element.parentNode === robot) defined.add(keyOf(element));
  }
  // Within one file, two conditions may each give a default.
  for (const element of definitions) defined.add(keyOf(element));
}

/** The file as the library is to read it. `defined` holds the arguments and properties of the files before it. */
function prepare(robot: Element, file: string, defined: Set<string>): string {
  dropUnread(robot);
  dropLateDefaults(robot, defined);
  const elements = descendantsOf(robot);
  for (const element of elements) {
    notePlace(element, file);
    for (const { name, value } of [...element.attributes]) {
      if (value.split('$').length > MOST_EXPRESSIONS + 1)
        throw new InputError(`${placeOf(element, file)}: ${name} holds more than ${MOST_EXPRESSIONS} expressions`);
      element.setAttribute(name, forLibrary(value));
    }
  }
  for (const macro of elements.filter(({ tagName }) => MACRO_TAG.test(tagName))) {
    deferInheritance(macro);
    countCalls(macro);
  }
  // The robot's name is not read, and often needs an argument from a launch file.
  for (const { name } of [...robot.attributes]) if (!name.startsWith('xmlns')) robot.removeAttribute(name);
  return new XMLSerializer().serializeToString(robot);
}

/** The robot with its macros, expressions and includes worked out. The environment's variables are not read. */
export async function expandXacro(robot: Element, file: string, given: XacroArguments = {}): Promise<Element> {
  const defined = new Set<string>();
  let steps = 0;
  /** The library puts its own words in the place of ours. */
  let fault: unknown;

  function refuse(message: string): never {
    throw (fault = new InputError(`${file}: ${message}`));
  }

  function step(count: number): void {
    steps += count;
    if (steps > MOST_XACRO_STEPS)
      refuse(`it expands to more than ${MOST_XACRO_STEPS} elements; does a macro or an include call itself?`);
  }

  function substitute(command: string, ...words: string[]): string | undefined {
    if (command === 'step') return (step(Number(words[0])), '0');
    if (command === 'find') return inRosPackage(words[0]);
    if (command === 'optenv') return words.slice(1).join(' ');
    if (command === 'inherit') refuse(`a macro takes ${words[0]} from its caller with ^|; give it in the call`);
    if (command !== 'arg') refuse(`$(${command}) is not supported; write its value in the file`);
    return undefined;
  }

  function include(path: string): string {
    const found = findRosFile(path, file);
    if (!found) refuse(`it includes ${path}, which is missing; put that file beside this one`);
    const included = parseXml(readTextFile(found), found);
    step(descendantsOf(included).length + 1);
    return prepare(included, found, defined);
  }

  const parser = new XacroParser();
  parser.requirePrefix = false;
  parser.workingPath = dirname(resolve(file));
  parser.rospackCommands = substitute as () => string;
  parser.getFileContents = async (path) => {
    try {
      return include(path);
    } catch (error) {
      throw (fault = error);
    }
  };
  extendExpressions(parser);
  parser.arguments = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, forLibrary(value)]));
  // The library was written for a browser.
  Object.assign(globalThis, { DOMParser: QuietParser });
  const text = prepare(robot.cloneNode(true) as Element, file, defined);
  let expanded: Element;
  try {
    const document = await parser.parse(text);
    expanded = (document as unknown as Element).firstChild as Element;
  } catch (error) {
    const cause = causeOf(error).replaceAll('XacroParser: ', '').replace(/\s+/g, ' ');
    const lacking = /Undefined substitution argument (\S+)/.exec(cause)?.[1];
    const message = lacking
      ? `its argument ${lacking} has no default; give it with --arg ${lacking}=VALUE`
      : `xacro: ${cause.slice(0, 300)}`;
    throw fault ?? new InputError(`${file}: ${message}`);
  }
  const macros = childrenOf(robot).filter(({ tagName }) => MACRO_TAG.test(tagName));
  if (macros.length && !childOf(expanded, 'joint')) {
    const names = macros.map((macro) => macro.getAttribute('name')).join(', ');
    refuse(`it defines macros, ${names.slice(0, 200)}, but calls none that makes a joint; give the file that does`);
  }
  return expanded;
}
