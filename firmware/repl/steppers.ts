import type { StepperJoint, StepperJointSettings } from '../arm/stepper-joint.ts';
import type { Robot } from '../core/robot.ts';
import { move, withSummary } from './reply.ts';

export function exposeSteppers(robot: Robot, settings: StepperJointSettings[], joints: StepperJoint[]): void {
  const steppers: Record<string, object> = {};
  settings.forEach((own, i) => {
    steppers[own.name] = withSummary(
      { min: own.limitsDeg[0], max: own.limitsDeg[1] },
      { to: (angleDeg: number) => move(robot, own.name, () => joints[i].to(angleDeg)), angle: joints[i].angle },
    );
  });
  robot.prompt.expose('steppers', steppers);
  robot.help.push(`steppers.NAME.to(degrees) .angle(); NAME: ${Object.keys(steppers).join(' ')}`);
}
