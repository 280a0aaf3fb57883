/** A joint that is named after its child link, unless it has a `name`. One with an axis is a hinge. */
export function joint(child, parent, { name = `to_${child}`, xyz = '0 0 0', axis, type, mimic, ...rest } = {}) {
  const { multiplier = -1, offset = 0, lower = -1.5, upper = 1.5, velocity = 2 } = rest;
  return `<joint name="${name}" type="${type ?? (axis ? 'revolute' : 'fixed')}">
  <parent link="${parent}"/><child link="${child}"/><origin xyz="${xyz}"/><axis xyz="${axis ?? '0 1 0'}"/>
  <limit lower="${lower}" upper="${upper}" effort="1" velocity="${velocity}"/>
  ${mimic ? `<mimic joint="${mimic}" multiplier="${multiplier}" offset="${offset}"/>` : ''}
</joint>`;
}

export const robot = (...parts) => `<robot name="test">\n${parts.flat().join('\n')}\n</robot>`;

/** Three joints, of which the last carries the link `hand` 150 mm up, and whatever else is given. */
export const deskArm = (...parts) =>
  robot(
    joint('turret', 'foot', { name: 'pan', axis: '0 0 1' }),
    joint('boom', 'turret', { name: 'lift', xyz: '0 0 0.05', axis: '0 1 0' }),
    joint('hand', 'boom', { name: 'bend', xyz: '0 0 0.1', axis: '0 1 0' }),
    ...parts,
  );

export const TOOL = joint('tool', 'hand', { xyz: '0.16 0 0' });

/** Two jaws, 20 mm apart, of which the second mimics the first. Nothing in their names gives them away. */
export const pairOn = (parent, fields = { axis: '0 0 1' }) => [
  joint('a', parent, { xyz: '0.06 0.01 0', lower: 0, upper: 0.5, ...fields }),
  joint('b', parent, { xyz: '0.06 -0.01 0', mimic: 'to_a', ...fields }),
];
