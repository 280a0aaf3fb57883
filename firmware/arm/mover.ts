import { toMdeg } from '../math/trig.ts';
import { angleAt, progressAt, type Pose, type Trajectory } from './trajectory.ts';

/** A servo or a stepper. */
export interface Joint {
  angle(): number;
  isMoving(): boolean;
  isPowered(): boolean;
  wake(): void;
  steer(angleMdeg: number): void;
}

/** A trajectory, a wait in microseconds, or something to do. */
export type Step = Trajectory | number | (() => void);

/** Takes steps in order. Each begins once all has settled, unless it is a trajectory that may overlap. */
export interface Mover {
  add(steps: Step[]): void;
  now(): Pose;
  /** Where the joints will be when the trajectory in hand ends. */
  pose(): Pose;
  /** Whether a trajectory that starts from `pose()` could be the next step. */
  isOpen(): boolean;
  isBusy(): boolean;
  clear(): void;
  update(elapsedUs: number): void;
}

/** A servo trails its pulses by a frame or two. */
const SETTLE_US = 60000;

/** `motors` are the joints and the gripper. */
export function createMover(joints: Joint[], motors: Joint[]): Mover {
  let steps: Step[] = [];
  let current: Trajectory | undefined;
  let currentUs = 0;
  /** The trajectory before, while it brakes. */
  let fading: Trajectory | undefined;
  let fadingUs = 0;
  let waitUs = SETTLE_US;

  const now = (): Pose => joints.map((joint) => toMdeg(joint.angle()));
  const isMoving = (motor: Joint): boolean => motor.isMoving();
  const isOff = (joint: Joint): boolean => !joint.isPowered();

  /** The two are added, so the arm is off the checked way by what is left of the first. */
  function mayOverlap(first: Trajectory, next: Trajectory | undefined, progress: number): boolean {
    if (fading || !first.roomMm || !next || !next.roomMm) return false;
    const leftUs = first.brakeUs + first.rampUs - currentUs;
    return leftUs <= Math.min(first.rampUs, next.rampUs) && (1 - progress) * first.travelMm < next.roomMm / 2;
  }

  function steer(trajectory: Trajectory, elapsedUs: number): void {
    const progress = progressAt(trajectory, (currentUs += elapsedUs));
    const faded = fading ? progressAt(fading, (fadingUs += elapsedUs)) : 1;
    if (faded === 1) fading = undefined;
    for (let i = 0; i < joints.length; i++)
      joints[i].steer(angleAt(trajectory, i, progress) + (fading ? angleAt(fading, i, faded) - fading.end[i] : 0));
    if (mayOverlap(trajectory, steps[0] as Trajectory | undefined, progress)) {
      fading = trajectory;
      fadingUs = currentUs;
      current = steps.shift() as Trajectory;
      currentUs = 0;
    } else if (progress === 1) current = undefined;
  }

  function begin(step: Step): void {
    if (typeof step === 'object' && joints.some(isOff))
      return joints.filter(isOff).forEach((joint) => joint.wake());
    steps.shift();
    currentUs = 0;
    if (typeof step === 'function') return step();
    if (typeof step === 'number') waitUs = step;
    else current = step;
  }

  return {
    add(more) {
      steps = steps.concat(more);
    },
    now,
    pose: () => (current ? current.end : now()),
    isOpen: () => !steps.length && (!!current || !motors.some(isMoving)),
    isBusy: () => !!current || steps.length > 0,
    clear() {
      steps = [];
      current = fading = undefined;
      waitUs = SETTLE_US;
    },
    update(elapsedUs) {
      if (current) {
        waitUs = SETTLE_US;
        steer(current, elapsedUs);
      } else if (steps.length) {
        waitUs = motors.some(isMoving) ? SETTLE_US : waitUs - elapsedUs;
        if (waitUs <= 0) begin(steps[0]);
      }
    },
  };
}
