import { createHoming, type Homing } from '../arm/homing.ts';
import * as at from '../arm/control/generated/steppers.layout.ts';
import { wordOf } from '../arm/stepper-drive.ts';
import { createStepperJoint, type StepperJoint } from '../arm/stepper-joint.ts';
import { ALARM_LIMIT_SWITCH } from '../core/alarms.ts';
import { LIMIT_SWITCH, raiseFault } from '../core/faults.ts';
import type { Robot } from '../core/robot.ts';
import { BRAKE_MS } from '../core/shutdown.ts';
import type { Cancel } from '../../hal/ports/clock.ts';
import { exposeSteppers, type NamedStepper } from '../repl/steppers.ts';
import { config, features } from './baked.ts';
import { watchSwitch } from './boot.ts';
import type { StepperConfig, SteppersConfig } from './config.ts';
import { wireStepperDrive } from './wire-stepper-drive.ts';

function blameSwitch(robot: Robot, stepper: StepperConfig, cause: string): void {
  robot.shutdown.trip(ALARM_LIMIT_SWITCH, `the switch of ${stepper.name} on ${stepper.limitSwitch!.pin} ${cause}`);
}

/** A joint counts as moving until it has homed. */
function wireHoming(robot: Robot, joint: StepperJoint, stepper: StepperConfig): NamedStepper {
  const homing: Homing = createHoming(joint, stepper, (cause) => blameSwitch(robot, stepper, cause));
  const isMoving = (): boolean => homing.isBusy() || joint.isMoving();
  robot.updates.push(homing.update);
  robot.shutdown.register(homing.halt);
  return { settings: stepper, joint: Object.assign({}, joint, { isMoving, isBusy: isMoving }), homing };
}

export function wireSteppers(robot: Robot, rig: SteppersConfig, isTaken: () => boolean): NamedStepper[] {
  const { core, words, drive } = wireStepperDrive(robot, rig);
  let isOn = false;
  let cancelRelease: Cancel | undefined;

  function update(elapsedUs: number): void {
    if (!isOn) return;
    drive.tick(elapsedUs);
    const fault = words[at.FAULT];
    if (fault === LIMIT_SWITCH) blameSwitch(robot, rig.joints[words[at.FAULTY_AXIS]], 'was tripped');
    else if (fault) raiseFault(robot.shutdown, fault);
    else if (!rig.joints.some((_, axis) => words[wordOf(axis) + at.AXIS_IS_MOVING])) stop();
  }

  function stop(): void {
    isOn = false;
    drive.stop();
    words[at.FAULT] = 0;
  }

  function halt(): void {
    stop();
    // The release that an earlier stop asked for would cut this one's braking short.
    if (cancelRelease) cancelRelease();
    cancelRelease = robot.clock.after(BRAKE_MS, () => {
      if (robot.shutdown.alarm()) rig.joints.forEach((_, axis) => drive.release(axis));
    });
  }

  function wireJoint(stepper: StepperConfig, axis: number): NamedStepper {
    const start = (): void => {
      isOn = true;
      drive.start(axis);
    };
    const joint = createStepperJoint({ core, words, axis, start }, stepper, config.tickHz);
    const member =
      features.homing && stepper.homing ? wireHoming(robot, joint, stepper) : { settings: stepper, joint };
    robot.add(member.joint);
    if (stepper.limitSwitch)
      watchSwitch(
        robot,
        stepper.limitSwitch,
        ALARM_LIMIT_SWITCH,
        `the switch of ${stepper.name}`,
        () => !joint.guardsSwitch(),
      );
    return member;
  }

  robot.updates.push(update);
  robot.shutdown.register(halt);
  const members = rig.joints.map(wireJoint);
  exposeSteppers(robot, members, isTaken);
  return members;
}
