import type { Element } from '@xmldom/xmldom';
import { meantBy } from './spelling.ts';
import type { UrdfJoint, UrdfTree } from './urdf-tree.ts';
import { childOf, childrenOf } from './xml.ts';

/** The elements of a joint that are read, and their attributes that are. */
const READ = new Map([
  ['parent', ['link']],
  ['child', ['link']],
  ['origin', ['xyz', 'rpy', 'quat_xyzw']],
  ['axis', ['xyz']],
  ['limit', ['lower', 'upper', 'velocity']],
]);

/**
 * What is left out has a default, so a slip would pass for a zero. Other tools add elements and attributes of their
 * own, so only one that is nearly the name of something missing is refused.
 */
export function checkSpelling(tree: UrdfTree, { element: joint, name }: UrdfJoint): void {
  const fault = (element: Element, message: string): Error => tree.fault(element, `joint ${name}: ${message}`);
  const absent = [...READ.keys()].filter((tag) => !childOf(joint, tag));
  const firsts = new Map<string, Element>();
  for (const element of childrenOf(joint)) {
    const tag = element.tagName;
    const wanted = READ.get(tag);
    // <mimic> is URDF's own, and two edits from <limit>.
    const meant = !wanted && tag !== 'mimic' && meantBy(tag, absent);
    if (meant) throw fault(element, `no such element <${tag}>; did you mean <${meant}>?`);
    if (!wanted) continue;
    const first = firsts.get(tag) ?? element;
    firsts.set(tag, first);
    if (wanted.some((each) => first.getAttribute(each) !== element.getAttribute(each)))
      throw fault(element, `<${tag}> is given twice`);
    const missing = wanted.filter((each) => !element.hasAttribute(each));
    for (const { name: given } of element.attributes) {
      const slip = !wanted.includes(given) && meantBy(given, missing);
      if (slip) throw fault(element, `<${tag}> has no attribute ${given}; did you mean ${slip}?`);
    }
  }
}
