import { cos, sin, TRIG_ONE } from '../math/trig.ts';
import { HALF_CELL_UM, nearest, QUARTER_TURN, RADIANS } from './units.ts';

/** A turn is a straight, a ramp of rising curvature, an arc, the ramp in reverse, and a straight. */
export type TurnShape = [
  leadInUm: number,
  rampUm: number,
  arcUm: number,
  leadOutUm: number,
  radiusUm: number,
  topUmPerS: number,
];

export interface PathSettings {
  trackUm: number;
  accelerationUmPerS2: number;
}

/** A stretch over which the curvature changes at one rate. */
export interface Leg {
  lengthUm: number;
  /** Millidegrees to the left for each micrometre, at its start, and what each micrometre adds to that. */
  bend: number;
  sharpness: number;
  topUmPerS: number;
  /** The outer wheel's speed over the axle's. */
  outer: number;
  /** Times the square of the speed, this is the acceleration that a wheel spends on steering. */
  steering: number;
  /** The square of the most speed at its end that leaves room to brake for all that follows. */
  endSquared: number;
  /** Whether it ends at the centre of a cell or the middle of a wall. */
  endsOnGrid: boolean;
}

/** The line that the mouse is to drive, which always ends at rest, and a mark that moves along it. */
export interface Path {
  /** The mark. */
  xUm: number;
  yUm: number;
  headingMdeg: number;
  /** The leg that it is on, and how far along. */
  leg: Leg;
  alongUm: number;
  legs: number;

  /** Drops every leg, and puts the mark on the nearest point and heading of the grid. */
  startAt(xUm: number, yUm: number, headingMdeg: number): void;
  /** Whether any one move can be added. */
  hasRoom(): boolean;
  addStraight(lengthUm: number, topUmPerS: number): void;
  /** A `side` of 1 is left, and -1 right. */
  addTurn(shape: TurnShape, side: number, topUmPerS: number): void;
  /** For a move of another shape, which must then be ended. */
  addLeg(lengthUm: number, bend: number, endBend: number, topUmPerS: number): void;
  endMove(): void;
  /** Takes back the last leg, which must be straight. Add its replacement at once. */
  retract(): void;
  /** From the mark to the end. */
  leftUm(): number;
  advance(um: number): void;
}

/** Enough to see a whole turn ahead. With fewer the mouse would be as safe, and slower. */
const RING = 12;
const MOST_LEGS_A_MOVE = 6;
/** Braking is planned with this much of the acceleration, which leaves room for a correction that comes late. */
const BRAKING = 0.94;

/** The square of the most speed this far before the end of a leg. */
export function limitSquared(leg: Leg, beforeUm: number, accelerationUmPerS2: number): number {
  const reach = (2 * Math.max(0, beforeUm)) / leg.outer;
  const braked = (leg.endSquared + BRAKING * accelerationUmPerS2 * reach) / (1 + leg.steering * reach);
  return Math.min(leg.topUmPerS * leg.topUmPerS, Math.max(leg.endSquared, braked));
}

export function createPath({ trackUm, accelerationUmPerS2 }: PathSettings): Path {
  const ring: Leg[] = [];
  for (let i = 0; i < RING; i++) ring.push({} as Leg);
  const legAt = (index: number): Leg => ring[(first + index) % RING];
  let first = 0;
  let totalUm = 0;

  function add(lengthUm: number, bend: number, endBend: number, topUmPerS: number): void {
    if (!lengthUm) return;
    const leg = legAt(path.legs++);
    const halfTrack = (RADIANS * trackUm) / 2;
    leg.lengthUm = lengthUm;
    leg.bend = bend;
    leg.sharpness = (endBend - bend) / lengthUm;
    leg.topUmPerS = topUmPerS;
    leg.outer = 1 + Math.max(Math.abs(bend), Math.abs(endBend)) * halfTrack;
    leg.steering = Math.abs(leg.sharpness) * halfTrack;
    leg.endSquared = 0;
    leg.endsOnGrid = false;
    totalUm += lengthUm;
  }

  /** Works the speeds out backward from the end, as far as they change. */
  function endMove(): void {
    legAt(path.legs - 1).endsOnGrid = true;
    for (let i = path.legs - 1; i > 0; i--) {
      const squared = limitSquared(legAt(i), legAt(i).lengthUm, accelerationUmPerS2);
      if (squared === legAt(i - 1).endSquared) break;
      legAt(i - 1).endSquared = squared;
    }
  }

  function snap(xUm: number, yUm: number, headingMdeg: number): void {
    path.xUm = nearest(xUm, HALF_CELL_UM);
    path.yUm = nearest(yUm, HALF_CELL_UM);
    path.headingMdeg = nearest(headingMdeg, QUARTER_TURN / 2);
  }

  function slide(um: number): void {
    const turnMdeg = Math.round(um * (path.leg.bend + path.leg.sharpness * (path.alongUm + um / 2)));
    const midway = path.headingMdeg + (turnMdeg >> 1);
    path.xUm += Math.round((um * cos(midway)) / TRIG_ONE);
    path.yUm += Math.round((um * sin(midway)) / TRIG_ONE);
    path.headingMdeg += turnMdeg;
    path.alongUm += um;
  }

  const path = {
    leg: ring[0],
    startAt(xUm, yUm, headingMdeg) {
      snap(xUm, yUm, headingMdeg);
      path.legs = path.alongUm = totalUm = 0;
    },
    hasRoom: () => path.legs + MOST_LEGS_A_MOVE <= RING,
    addStraight(lengthUm, topUmPerS) {
      add(lengthUm, 0, 0, topUmPerS);
      endMove();
    },
    addTurn([leadInUm, rampUm, arcUm, leadOutUm, radiusUm, turnUmPerS], side, topUmPerS) {
      const bend = side / radiusUm / RADIANS;
      add(leadInUm, 0, 0, topUmPerS);
      add(rampUm, 0, bend, turnUmPerS);
      add(arcUm, bend, bend, turnUmPerS);
      add(rampUm, bend, 0, turnUmPerS);
      add(leadOutUm, 0, 0, topUmPerS);
      endMove();
    },
    addLeg: add,
    endMove,
    retract: () => void (totalUm -= legAt(--path.legs).lengthUm),
    leftUm: () => totalUm - path.alongUm,
    advance(um) {
      for (let restUm; path.legs > 1 && um >= (restUm = path.leg.lengthUm - path.alongUm); um -= restUm) {
        slide(restUm);
        if (path.leg.endsOnGrid) snap(path.xUm, path.yUm, path.headingMdeg);
        totalUm -= path.leg.lengthUm;
        path.alongUm = 0;
        path.legs--;
        path.leg = ring[(first = (first + 1) % RING)];
      }
      slide(um);
    },
  } as Path;
  return path;
}
