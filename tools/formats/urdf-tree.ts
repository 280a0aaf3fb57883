import type { Element } from '@xmldom/xmldom';
import { InputError } from '../errors.ts';
import { meantBy } from './spelling.ts';
import { isUndecoded, NOT_UTF8 } from './text-file.ts';
import { childOf, childrenOf, placeOf } from './xml.ts';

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
  /** And those that hang from it. */
  below: Map<string, UrdfJoint[]>;
  /** Whether it holds xacro that could not be expanded. */
  isUnexpanded: boolean;
  fault(element: Element | undefined, message: string): InputError;
}

/** The links of a URDF file, and how its joints connect them. */
export function treeOf(robot: Element, file: string, isUnexpanded: boolean): UrdfTree {
  const fault = (element: Element | undefined, message: string): InputError =>
    new InputError(`${element ? placeOf(element, file) : file}: ${message}`);
  const tree: UrdfTree = {
    links: new Set(),
    declared: new Set(),
    above: new Map(),
    below: new Map(),
    isUnexpanded,
    fault,
  };
  for (const element of childrenOf(robot)) {
    const name = element.getAttribute('name') ?? '';
    if (element.tagName === 'link') [tree.links, tree.declared].forEach((names) => names.add(name));
    if (element.tagName !== 'joint' && meantBy(element.tagName, ['joint']) && childOf(element, 'child'))
      throw fault(element, `no such element <${element.tagName}>; did you mean <joint>?`);
    if (element.tagName !== 'joint') continue;
    const [parent, child] = ['parent', 'child'].map((tag) => {
      const link = childOf(element, tag)?.getAttribute('link');
      if (!link) throw fault(element, `joint ${name} has no ${tag} link`);
      tree.links.add(link);
      return link;
    });
    if (isUndecoded(name + parent + child)) throw fault(element, `joint ${name}: ${NOT_UTF8}`);
    const rival = tree.above.get(child);
    if (rival) throw fault(element, `link ${child} is the child of both ${rival.name} and ${name}`);
    const joint = { element, name, type: element.getAttribute('type') ?? '', parent, child };
    tree.above.set(child, joint);
    tree.below.set(parent, [...(tree.below.get(parent) ?? []), joint]);
  }
  return tree;
}
