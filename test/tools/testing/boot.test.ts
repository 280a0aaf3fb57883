import { expect, test } from 'vitest';
import { alarm, claw, mouse, servos, sleep } from '../../../tools/robot.ts';
import { bootRobot } from '../../../tools/testing.ts';

const { elbow } = servos;

test("time passes only when the test says, and the global timers then go by the board's clock", async () => {
  const robot = await bootRobot('servos');
  const moving = elbow.to(40, 2);
  await robot.advance(1);
  expect([elbow.min, robot.busy(), robot.now()]).toEqual([0, true, expect.closeTo(1, 2)]);
  await robot.run(moving);
  expect(robot.world.angles.elbow).toBeCloseTo(40, 0);
  const before = setTimeout;
  await robot.run(() => new Promise((resolve) => setTimeout(resolve, 20_000)));
  expect([robot.now(), setTimeout]).toEqual([expect.closeTo(22, 0), before]);
  await expect(robot.run(sleep(5), 1)).rejects.toThrow('it has not ended after 1 s; status() says: ready');
});

test('a refusal and a stop reject, and the robot answers again after a reset', async () => {
  const robot = await bootRobot('servos');
  await expect(robot.run(elbow.to(999))).rejects.toThrow(/^servos\.elbow: /);
  robot.plug((wiring) => wiring.every(1500, () => robot.type('stop()')));
  await expect(robot.run(elbow.to(0, 9))).rejects.toMatchObject({ alarm: { code: 1, cause: 'stopped' } });
  robot.reset();
  expect(alarm()).toBeUndefined();
  await robot.run(elbow.to(80));
  expect([elbow.angle(), Object.keys(servos), robot.printed]).toEqual([80, ['shoulder', 'elbow', 'gripper'], []]);
  expect(() => mouse.run()).toThrow('the rig has no mouse');
  expect(() => servos.hnad.to(1)).toThrow('the rig has no servos.hnad');
});

test('a mouse rejects a cell that it cannot reach, and a crash fails the test', async () => {
  const maze = 'o---o---o\n|   | G |\no   o---o\n| S |   |\no---o---o';
  const robot = await bootRobot('mouse', { maze });
  await expect(robot.run(mouse.goTo(1, 0))).rejects.toThrow('mouse: no route');
  expect(mouse.walls()).toBeInstanceOf(Uint8Array);
  await expect(robot.run(mouse.calibrate('straight'))).rejects.toThrow(
    /^at [\d.]+ s, the mouse hit a wall in cell 0,/,
  );
});

test('a claw may touch the prizes that it grips', async () => {
  const robot = await bootRobot('claw');
  await robot.run(claw.auto());
  expect(robot.world.delivered.toSorted()).toEqual(['fox', 'frog', 'owl']);
});

test('a claw that touches a prize and then closes elsewhere has run into it', async () => {
  const robot = await bootRobot('claw');
  await robot.run(claw.moveTo(190, 150));
  await robot.run(claw.home());
  await expect(robot.run(claw.grab())).rejects.toThrow(/^at [\d.]+ s, the robot touched prize fox/);
});
