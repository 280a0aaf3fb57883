// The lines here are version 1 of each format, as users have it stored. Every later release must open them.
import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { powerUp } from '../../support/robots.ts';

const TAUGHT = `["base shoulder elbow wrist roll","job",[["pose",[10000,80000,90000,60000,0]],["line",[150,20,90],-45],["grip",40],["wait",0.5]]]`;
const MARKS = `["1 500,2500 0,180 0 false","shoulder",[[15,700],[90,1450],[165,2300]]]`;
const PRIZES = `["aa1e46b8","prizes",[[170.25,140,9]]]`;

async function bootWith(rig, name, text, version = 1) {
  const robot = await powerUp(rig);
  const body = `1 ${version} ${text}`;
  robot.board.chip.store.write(`${name}.1`, `${crc32(body)} ${body}`);
  robot.board.powerUp();
  return robot;
}

test('a stored sequence plays', async () => {
  const { world, say, carryOut } = await bootWith('arm', 'teaching', TAUGHT);
  carryOut('arm.play("job")');
  expect([say('status()'), Math.round(world.angles.gripper)]).toEqual([
    expect.stringMatching(/tip at 150, 20, 90$/),
    40,
  ]);
});

test("a servo's stored marks set its pulses", async () => {
  const { world, carryOut } = await bootWith('arm', 'tuning', MARKS);
  carryOut('servos.shoulder.to(165)');
  expect(world.angles.shoulder).toBeCloseTo(((2300 - 500) / 2000) * 180, 0);
});

test("stored prizes take the place of the rig's", async () => {
  const { say } = await bootWith('claw', 'layout', PRIZES);
  expect(say('print(claw.listPrizes())')).toBe('[{"at":[170.25,140],"radius":9}]');
});

test("another rig's poses are named, are not played, and outlast this rig's", async () => {
  const theirs = TAUGHT.replace('wrist roll', 'wrist');
  const { board, say, carryOut } = await bootWith('arm', 'teaching', theirs);
  expect(say('status()')).toMatch(/the stored poses are of another rig, and are left alone$/);
  expect(carryOut('arm.play("job"); arm.teach("job")')).toBe('error: arm: nothing is taught as job\nok');
  expect(board.chip.store.read('teaching.0')).toContain(theirs);
});

test('poses of a later version are named, and never overwritten', async () => {
  const { board, carryOut } = await bootWith('arm', 'teaching', TAUGHT, 2);
  expect(carryOut('arm.teach("job")')).toMatch(/^error: arm: the stored .* version 2, and is left alone$/);
  expect(board.chip.store.read('teaching.0')).toBeUndefined();
});
