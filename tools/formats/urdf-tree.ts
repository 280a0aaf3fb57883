import { DOMParser, type Element } from '@xmldom/xmldom';
import { InputError } from '../errors.ts';
import { readTextFile } from './text-file.ts';

export interface UrdfJoint {
  element: Element;
  name: string;
  type: string;
  parent: string;
  child: string;
}

export interface UrdfTree {
  links: Set<string>;
  /** The joint that each link hangs from. */
  above: Map<string, UrdfJoint>;
  /** The first macro call, include or condition, which may stand for more links and joints. */
  macro?: Element;
  fault(element: Element | undefined, message: string): InputError;
}

/** These define things for xacro, and add nothing to the robot by themselves. */
const DEFINITIONS = ['xacro:property', 'xacro:arg', 'xacro:macro'];

export const childrenOf = (element: Element): Element[] =>
  [...element.childNodes].filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

export const childOf = (element: Element, tag: string): Element | undefined =>
  childrenOf(element).find((child) => child.tagName === tag);

export const isMacro = ({ tagName }: Element): boolean =>
  tagName.startsWith('xacro:') && !DEFINITIONS.includes(tagName);

export const unexpanded = (what: string): string => `${what} is unexpanded xacro; run xacro on the file first`;

function parse(file: string): Element {
  let cause = '';
  const parser = new DOMParser({
    // Files in the wild use this prefix without declaring it.
    xmlns: { xacro: 'http://www.ros.org/wiki/xacro' },
    onError(level, message, { locator }: { locator?: { lineNumber?: number } }) {
      if (level === 'warning') return;
      cause ||= `${file}:${locator?.lineNumber || 1}: not valid XML: ${message.split('\n')[0].slice(0, 200)}`;
      throw new Error(cause);
    },
  });
  const text = readTextFile(file);
  if (!text.trim()) throw new InputError(`${file}: the file is empty`);
  try {
    // Space before the declaration is not XML, and is harmless.
    return parser.parseFromString(text.replace(/^(\s+)(<\?xml[^>]*>)/, '$2$1'), 'text/xml').documentElement!;
  } catch {
    throw new InputError(cause || `${file}: not valid XML`);
  }
}

/** The links of a URDF file, and how its joints connect them. */
export function readUrdfTree(file: string): UrdfTree {
  const robot = parse(file);
  const fault = (element: Element | undefined, message: string): InputError =>
    new InputError(`${file}${element ? `:${element.lineNumber}` : ''}: ${message}`);
  if (robot.tagName !== 'robot')
    throw fault(robot, `a URDF file holds a <robot>, and this holds <${robot.tagName}>`);
  const elements = childrenOf(robot);
  const tree: UrdfTree = { links: new Set(), above: new Map(), macro: elements.find(isMacro), fault };
  for (const element of elements) {
    const name = element.getAttribute('name') ?? '';
    if (element.tagName === 'link') tree.links.add(name);
    if (element.tagName !== 'joint') continue;
    const [parent, child] = ['parent', 'child'].map((tag) => {
      const link = childOf(element, tag)?.getAttribute('link');
      const macro = childrenOf(element).find(isMacro);
      if (!link)
        throw fault(element, macro ? unexpanded(`<${macro.tagName}>`) : `joint ${name} has no ${tag} link`);
      tree.links.add(link);
      return link;
    });
    const rival = tree.above.get(child);
    if (rival) throw fault(element, `link ${child} is the child of both ${rival.name} and ${name}`);
    tree.above.set(child, { element, name, type: element.getAttribute('type') ?? '', parent, child });
  }
  return tree;
}
