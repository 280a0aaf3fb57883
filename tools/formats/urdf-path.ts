import type { InputError } from '../errors.ts';
import { MOST_LINKS } from './limits.ts';
import { pathToTool } from './urdf-hand.ts';
import type { UrdfJoint, UrdfTree } from './urdf-tree.ts';

export interface Ends {
  base?: string;
  tip?: string;
}

const MOST_LISTED = 12;

const listed = (names: string[]): string =>
  names.slice(0, MOST_LISTED).join(', ') + (names.length > MOST_LISTED ? ' and more' : '');

/** The joints from `base` down to `tip`, if the tip hangs from the base. */
function between(tree: UrdfTree, base: string, tip: string): UrdfJoint[] | undefined {
  const joints: UrdfJoint[] = [];
  for (let link = tip; link !== base; link = joints.at(-1)!.parent) {
    const joint = tree.above.get(link);
    if (!joint) return undefined;
    if (joints.length > tree.above.size) throw tree.fault(joint.element, `the joints form a loop through ${link}`);
    joints.push(joint);
  }
  return joints.reverse();
}

/** A misspelt link parts the tree in two, and one part would pass for the arm. */
function checkJoined(tree: UrdfTree, parents: Set<string>): void {
  if (!tree.declared.size || [...parents].filter((link) => !tree.above.has(link)).length < 2) return;
  for (const { element, name, parent, child } of tree.above.values()) {
    const unknown = [child, parent].find((link) => !tree.declared.has(link) && link !== 'world');
    if (unknown) throw tree.fault(element, `joint ${name}: there is no link ${unknown}`);
  }
}

/** The joints from the base to the tip. An end that is not given is worked out from the tree. */
export function findPath(tree: UrdfTree, ends: Ends): UrdfJoint[] {
  const fault = (message: string): InputError => tree.fault(undefined, message);
  const links = [...tree.links];
  if (links.length > MOST_LINKS) throw fault(`it has more than ${MOST_LINKS} links`);
  if (!tree.above.size) throw fault('it has no joints');
  for (const link of [ends.base, ends.tip]) {
    if (link !== undefined && !tree.links.has(link))
      throw fault(`there is no link ${link}; there are ${listed(links)}`);
  }
  const parents = new Set([...tree.above.values()].map((joint) => joint.parent));
  if (ends.base === undefined || ends.tip === undefined || !between(tree, ends.base, ends.tip))
    checkJoined(tree, parents);
  const roots = [...parents].filter(
    (link) => !tree.above.has(link) && (ends.tip === undefined || between(tree, link, ends.tip)),
  );
  if (ends.base === undefined && roots.length !== 1)
    throw fault(roots.length ? `name one of ${listed(roots)} with --base` : 'no link is the root of the chain');
  const base = ends.base ?? roots[0];
  // Whatever the tip, a base that hangs from itself has no end below it.
  const over = tree.above.get(base);
  if (over && between(tree, base, over.parent))
    throw tree.fault(over.element, `the joints form a loop through ${base}`);
  const path = ends.tip === undefined ? pathToTool(tree, base) : between(tree, base, ends.tip);
  if (!path) throw fault(`link ${ends.tip} does not hang from link ${base}`);
  const tips = links.filter((link) => !parents.has(link) && between(tree, base, link));
  if (ends.tip === undefined && !path.length && tips.length > 1)
    throw fault(`name one of ${listed(tips)} with --tip`);
  return path;
}
