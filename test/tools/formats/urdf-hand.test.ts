import { expect, test } from 'vitest';
import { parseUrdf } from '../../../tools/formats/urdf.ts';
import { deskArm, joint, pairOn, TOOL } from '../../support/urdf.ts';

const hinge = (child, parent, fields) => joint(child, parent, { xyz: '0.03 0 0', axis: '0 0 1', ...fields });
const frame = (child, parent, metres) => joint(child, parent, { xyz: `${metres} 0 0` });
const row = (name, count) => [...Array(count).keys()].map((i) => hinge(name + (i + 1), i ? name + i : 'hand'));
const SLIDING = { type: 'prismatic' };

test.each([
  ['sliding fingers beside the tool', [TOOL, pairOn('hand', SLIDING)], 3, 'tool', 'to_a'],
  ['mirrored jaws beside the tool', [TOOL, pairOn('hand')], 3, 'tool', 'to_a'],
  ['mirrored jaws on a palm', [frame('palm', 'hand', 0.02), pairOn('palm')], 3, 'palm', 'to_a'],
  ['one nameless jaw beside the tool', [TOOL, hinge('part', 'hand')], 3, 'tool', 'to_part'],
  ['one jaw that is known by its joint', [hinge('part', 'hand', { name: 'Gripper' })], 3, 'hand', 'Gripper'],
  ['one jaw that is known by its link', [hinge('jaw', 'hand', { name: 'm4' })], 3, 'hand', 'm4'],
  ['two fingers of two knuckles', [row('l', 2), row('r', 2)], 3, 'hand', 'to_l1'],
  [
    'a drive gear beside the fingers',
    [hinge('gear', 'hand', { type: 'continuous' }), TOOL, pairOn('hand', SLIDING)],
    3,
    'tool',
    'to_a',
  ],
  ['a nameless last joint', [hinge('part', 'hand')], 4, 'part', undefined],
  [
    'a roll that is named after the gripper',
    [hinge('part', 'hand', { name: 'gripper_roll' })],
    4,
    'part',
    undefined,
  ],
  [
    'a wrist whose link is the gripper',
    [hinge('gripper', 'hand', { name: 'm4' }), pairOn('gripper')],
    4,
    'gripper',
    'to_a',
  ],
  [
    'a rod beside the joint that carries the tool',
    [hinge('rod', 'hand'), hinge('part', 'hand'), frame('tool', 'part', 0.1)],
    4,
    'tool',
    undefined,
  ],
  [
    'a camera that reaches further',
    [frame('pen', 'hand', 0.05), frame('camera', 'hand', 0.1), frame('eye', 'camera', 0.1)],
    3,
    'pen',
    undefined,
  ],
  [
    'a frame that is given twice',
    [frame('tool0', 'hand', 0.1), frame('ee_link', 'hand', 0.1)],
    3,
    'tool0',
    undefined,
  ],
  [
    'a flange and a point beyond it',
    [frame('tool0', 'hand', 0.02), frame('ee_link', 'tool0', 0.1)],
    3,
    'ee_link',
    undefined,
  ],
  [
    'a centre point short of the tip',
    [frame('hand_tcp', 'hand', 0.08), frame('tip', 'hand', 0.1)],
    3,
    'hand_tcp',
    undefined,
  ],
])('the tool and the gripper are found, with %s', async (_, parts, joints, tip, gripper) => {
  const arm = await parseUrdf(deskArm(...parts), 'a', {});
  expect([arm.spec.joints.length, arm.tip, arm.gripper?.name]).toEqual([joints, tip, gripper]);
});

test("a word in the robot's own name makes no jaw of its last joint", async () => {
  const arm = await parseUrdf(deskArm().replaceAll('<joint name="', '$&claw_'), 'a', {});
  expect([arm.spec.joints.length, arm.gripper]).toEqual([3, undefined]);
});

test('a named tip keeps the gripper of its own link, and takes no joint of the arm for one', async () => {
  const text = deskArm(TOOL, pairOn('hand'));
  const arms = await Promise.all(['tool', 'boom'].map((tip) => parseUrdf(text, 'a', { tip })));
  expect(arms.map((arm) => arm.gripper?.name)).toEqual(['to_a', undefined]);
});

test('two arms on one waist are not taken for a gripper', async () => {
  const text = deskArm(row('l', 4), row('r', 4));
  await expect(parseUrdf(text, 'a', {})).rejects.toThrow('it has two arms, which begin at to_l1 and to_r1');
  expect((await parseUrdf(text, 'a', { tip: 'r4' })).spec.joints).toHaveLength(7);
});

test('a fault in a jaw costs only the gripper', async () => {
  const arm = await parseUrdf(deskArm(TOOL, hinge('jaw', 'hand', { lower: 'low' })), 'a', {});
  expect([arm.tip, arm.gripper, arm.notes]).toEqual([
    'tool',
    undefined,
    [expect.stringMatching(/left out: a:\d+: joint to_jaw/)],
  ]);
});
