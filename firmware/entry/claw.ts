import { createClaw } from '../claw/auto.ts';
import { createMover } from '../claw/mover.ts';
import { createWorker } from '../core/jobs.ts';
import { exposeClaw } from '../repl/claw.ts';
import { exposeServos } from '../repl/servos.ts';
import { config } from './baked.ts';
import { boot, openRobot } from './boot.ts';
import type { ClawConfig } from './config.ts';
import { wireServos } from './wire-servos.ts';

const robot = openRobot();
const rig = config as ClawConfig;
const members = wireServos(robot, rig);
const mover = createMover(
  { shoulder: members[0].servo, elbow: members[1].servo, gripper: members[2].servo },
  rig.carryDegPerS,
);
const claw = createClaw(rig.claw, mover, createWorker(robot.clock, robot.shutdown.fail));
robot.add(claw);
exposeServos(robot, members, claw.isBusy);
exposeClaw(robot, claw);
boot(robot);
