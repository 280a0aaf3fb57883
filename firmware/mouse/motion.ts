import { root } from '../math/root.ts';
import { STEERING_HEADROOM, type Drive, type DriveSettings } from './drive.ts';
import type { Locator } from './locator.ts';
import { limitSquared, type Path } from './path.ts';
import { clamp } from '../math/clamp.ts';
import { RADIANS } from './units.ts';

export interface MotionSettings extends DriveSettings {
  tickHz: number;
  sidewaysUmPerS2: number;
}

/** Keeps the mouse on its path, or turns it on the spot. */
export interface Motion {
  /** The share of the path's speeds that it drives at. */
  pace: number;
  speedUmPerS: number;
  /** How far it is to the left of its path. */
  offsetUm: number;
  /** From rest, with an empty path. */
  pivot(turnMdeg: number, wheelUmPerS: number): void;
  isMoving(): boolean;
  halt(): void;
  update(elapsedUs: number): void;
}

/** It steers back to its path over about this distance, and does not overshoot. */
const SETTLE_UM = 90000;
/** However late a tick is, a wheel's speed changes by no more than on the slowest tick that a rig may have. */
const LONGEST_STEP_US = 40000;

export function createMotion(drive: Drive, path: Path, locator: Locator, settings: MotionSettings): Motion {
  const { tickHz, accelerationUmPerS2: acceleration } = settings;
  const nearEnoughUm = Math.max(200, 0.75 * settings.stepUm);
  const wheelUmPerMdeg = (RADIANS * settings.trackUm) / 2;
  /** The top speed of the pivot in progress, and the right wheel's present speed. */
  let pivotUmPerS = 0;
  let wheelUmPerS = 0;

  function turnOnTheSpot(seconds: number): void {
    const leftUm = (path.headingMdeg - locator.headingMdeg) * wheelUmPerMdeg;
    const farUm = Math.abs(leftUm) < nearEnoughUm ? 0 : Math.abs(leftUm);
    const stoppable = root(1.8 * acceleration * Math.max(0, farUm - Math.abs(wheelUmPerS) / tickHz / 2));
    const wanted = Math.sign(leftUm) * Math.min(pivotUmPerS, stoppable, farUm * tickHz);
    wheelUmPerS += Math.round(clamp(wanted - wheelUmPerS, -acceleration * seconds, acceleration * seconds));
    drive.roll(0, wheelUmPerS / wheelUmPerMdeg, seconds);
    if (!farUm && !drive.isRolling()) pivotUmPerS = wheelUmPerS = 0;
  }

  /** The speed for the coming tick of a mouse that is this far ahead of the mark. */
  function speedFor(aheadUm: number, seconds: number): number {
    const { speedUmPerS: speed, pace } = motion;
    const leg = path.leg;
    const beforeUm = leg.lengthUm - path.alongUm - aheadUm - speed / tickHz / 2;
    const leftUm = path.leftUm() - aheadUm;
    const limit = Math.min(
      pace * root(limitSquared(leg, beforeUm, acceleration)),
      leftUm < nearEnoughUm ? 0 : leftUm * tickHz,
    );
    const steering = leg.steering * speed * speed;
    const gain = Math.max(0, acceleration * pace * pace - steering) / leg.outer;
    const loss = Math.max(acceleration / 10, acceleration - steering) / leg.outer;
    return Math.round(clamp(limit, speed - loss * seconds, speed + gain * seconds));
  }

  /** The mark is moved to where the mouse should be at the next tick, and the mouse turns as the mark does. */
  function follow(seconds: number): void {
    const eastUm = locator.xUm - path.xUm;
    const northUm = locator.yUm - path.yUm;
    const aheadUm = Math.round(eastUm * locator.cos + northUm * locator.sin);
    const bend = path.leg.bend + path.leg.sharpness * path.alongUm;
    const abreastMdeg = path.headingMdeg + bend * aheadUm;
    const offsetUm = (motion.offsetUm = Math.round(northUm * locator.cos - eastUm * locator.sin));
    const speed = (motion.speedUmPerS = speedFor(aheadUm, seconds));

    path.advance(aheadUm + Math.round(speed / tickHz));
    const backToPath = (offsetUm / SETTLE_UM / RADIANS + 2 * (locator.headingMdeg - abreastMdeg)) / SETTLE_UM;
    const turnMdegPerS = (path.headingMdeg - abreastMdeg) * tickHz - speed * backToPath;
    const grip = (settings.sidewaysUmPerS2 * (1 + STEERING_HEADROOM)) / 2 / (speed + 1) / RADIANS;
    drive.roll(speed, clamp(turnMdegPerS, -grip, grip), seconds);
    if (!speed && path.leftUm() < nearEnoughUm && !drive.isRolling()) {
      path.advance(path.leftUm());
      path.startAt(path.xUm, path.yUm, path.headingMdeg);
    }
  }

  const motion: Motion = {
    pace: 1,
    speedUmPerS: 0,
    offsetUm: 0,
    pivot(turnMdeg, topUmPerS) {
      path.headingMdeg += turnMdeg;
      pivotUmPerS = topUmPerS;
    },
    isMoving: () => !!(pivotUmPerS || path.legs),
    halt() {
      drive.halt();
      path.legs = pivotUmPerS = wheelUmPerS = motion.speedUmPerS = 0;
    },
    update(elapsedUs) {
      const seconds = Math.min(elapsedUs, LONGEST_STEP_US) / 1e6;
      if (pivotUmPerS) turnOnTheSpot(seconds);
      else if (path.legs) follow(seconds);
    },
  };
  return motion;
}
