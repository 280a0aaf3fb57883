import type { Element } from '@xmldom/xmldom';
import { InputError } from '../errors.ts';
import { meantBy } from './spelling.ts';
import { isUndecoded, NOT_UTF8 } from './text-file.ts';
import { childOf, childrenOf, parseXml } from './xml.ts';

export interface UrdfJoint {
  element: Element;
  name: string;
  type: string;
  parent: string;
  child: string;
}

export interface UrdfTree {
  links: Set<string>;
  /** Those that have a <link> of their own. */
  declared: Set<string>;
  /** The joint that each link hangs from. */
  above: Map<string, UrdfJoint>;
  /** The first macro call, include or condition, which may stand for more links and joints. */
  macro?: Element;
  fault(element: Element | undefined, message: string): InputError;
}

/** These define things for xacro, and add nothing to the robot by themselves. */
const DEFINITIONS = ['xacro:property', 'xacro:arg', 'xacro:macro'];

export const isMacro = ({ tagName }: Element): boolean =>
  tagName.startsWith('xacro:') && !DEFINITIONS.includes(tagName);

export const unexpanded = (what: string): string => `${what} is unexpanded xacro; run xacro on the file first`;

/** The links of a URDF file, and how its joints connect them. */
export function parseUrdfTree(text: string, file: string): UrdfTree {
  const robot = parseXml(text, file);
  const fault = (element: Element | undefined, message: string): InputError =>
    new InputError(`${file}${element ? `:${element.lineNumber}` : ''}: ${message}`);
  if (robot.tagName !== 'robot')
    throw fault(robot, `a URDF file holds a <robot>, and this holds <${robot.tagName}>`);
  const elements = childrenOf(robot);
  const tree: UrdfTree = {
    links: new Set(),
    declared: new Set(),
    above: new Map(),
    macro: elements.find(isMacro),
    fault,
  };
  for (const element of elements) {
    const name = element.getAttribute('name') ?? '';
    if (element.tagName === 'link') [tree.links, tree.declared].forEach((names) => names.add(name));
    if (element.tagName !== 'joint' && meantBy(element.tagName, ['joint']) && childOf(element, 'child'))
      throw fault(element, `no such element <${element.tagName}>; did you mean <joint>?`);
    if (element.tagName !== 'joint') continue;
    const [parent, child] = ['parent', 'child'].map((tag) => {
      const link = childOf(element, tag)?.getAttribute('link');
      const macro = childrenOf(element).find(isMacro);
      if (!link)
        throw fault(element, macro ? unexpanded(`<${macro.tagName}>`) : `joint ${name} has no ${tag} link`);
      tree.links.add(link);
      return link;
    });
    if (isUndecoded(name + parent + child)) throw fault(element, `joint ${name}: ${NOT_UTF8}`);
    const rival = tree.above.get(child);
    if (rival) throw fault(element, `link ${child} is the child of both ${rival.name} and ${name}`);
    tree.above.set(child, { element, name, type: element.getAttribute('type') ?? '', parent, child });
  }
  return tree;
}
