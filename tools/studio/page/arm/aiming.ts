import type { ArmRig } from '../../../../board-profiles/rig-schema.ts';
import type { Place } from '../../../../sim/worlds/arm-geometry.ts';
import { hasAlarm } from '../../../runs/operate.ts';
import type { Robot } from '../robots/robot.ts';
import { faultOfTarget } from './refusal.ts';
import type { Solving } from './solving.ts';

/** Sends the arm after a target, and knows what came of that. */
export interface Aiming {
  /** `isGliding` says that more targets follow at once. */
  aimAt(robot: Robot, place: Place, isGliding: boolean): void;
  /** The arm is sent elsewhere, and the target goes with its tip again. */
  end(): void;
  isOn(): boolean;
  hear(line: string, isTyped: boolean): void;
  /** Why the present target is refused, if it is. Call for each frame. */
  refusal(robot: Robot): string | undefined;
}

interface Aim {
  line: string;
  setMs: number;
  /** As the page sees it. */
  fault?: string;
  isSent?: boolean;
  /** The robot's reason, if it gave one for this very target. */
  reason?: string;
  isAskedAgain?: boolean;
}

/** `arm.follow` gives a new reason only after a second without a call. */
const QUIET_MS = 1500;

export const turnLine = (anglesDeg: number[]): string =>
  `arm.turnTo([${anglesDeg.map((deg) => +deg.toFixed(2)).join(', ')}])`;

export function createAiming(rig: ArmRig, solving: Solving): Aiming {
  let aim: Aim | undefined;
  /** The robot's last verdict, which `arm.follow` does not repeat. */
  let isRefused = false;

  function end(): void {
    [aim, isRefused] = [undefined, false];
    solving.clear();
  }

  return {
    aimAt(robot, place, isGliding) {
      const fromDeg = rig.chain.joints.map(({ name }) => robot.sight.angles[name]);
      const solution = solving.solve(place, fromDeg);
      const follows = solving.isOwn() && isGliding;
      const line = solving.isOwn()
        ? `arm.${follows ? 'follow' : 'moveTo'}(${place.join(', ')})`
        : turnLine(solution.anglesDeg);
      aim = { line, setMs: performance.now(), fault: faultOfTarget(rig, place, solution) };
      if (!follows) isRefused = false;
      if (solving.isOwn() || solution.ok) robot.steer('arm', line, !follows);
      else isRefused = true;
    },
    end,
    isOn: () => !!aim,
    hear(line, isTyped) {
      if (!aim) return;
      if (isTyped) {
        aim.isSent ||= line === aim.line;
        if (aim.isSent && line !== aim.line && !/^arm\.(teach|record|save|forget)\(/.test(line)) end();
      } else if (line === 'ok' || line.startsWith('error: arm: ')) {
        // Once it has a verdict, later ones are about other commands.
        if (aim.reason !== undefined && !aim.isAskedAgain) return;
        isRefused = line !== 'ok';
        if (aim.isSent) aim.reason = line.replace(/^(ok|error: arm: )/, '');
      }
    },
    refusal(robot) {
      if (!aim || !isRefused) return undefined;
      const isStale = !aim.fault && !aim.reason && !aim.isAskedAgain && performance.now() - aim.setMs > QUIET_MS;
      if (isStale && !robot.trouble && !hasAlarm(robot.sight.status)) {
        aim.isAskedAgain = true;
        robot.steer('arm', aim.line);
      }
      return hasAlarm(robot.sight.status)
        ? aim.reason
        : (aim.fault ?? (aim.reason || 'it cannot go there from here'));
    },
  };
}
