import { clamp } from '../math/clamp.ts';
import { compose, plus, rotated, turnAbout, type Quaternion, type Vector } from '../math/space.ts';

/** Every vector of a chain is in the base's frame, with all hinges at 0 degrees. */
export interface Hinge {
  /** From the hinge before, or from the origin. */
  offsetMm: Vector;
  /** Of unit length. */
  axis: Vector;
  limitsDeg: [number, number];
}

export interface Chain {
  hinges: Hinge[];
  /** From the last hinge to the tip. */
  tipMm: Vector;
  tipTurn: Quaternion;
  /** From the first hinge, link by link, to the tip. */
  lengthMm: number;
  /**
   * For three hinges with a parallel linkage, as on a MeArm: the shoulder does not tilt the forearm, and the hand,
   * which reaches this far beyond `tipMm`, stays level.
   */
  levelHandMm?: Vector;
}

/** Where a chain stands. */
export interface Placing {
  /** Each hinge, and last the tip. */
  places: Vector[];
  axes: Vector[];
  tip: Vector;
  turn: Quaternion;
}

/** Forward kinematics. */
export function place(chain: Chain, anglesDeg: number[]): Placing {
  const places: Vector[] = [];
  const axes: Vector[] = [];
  let at: Vector = [0, 0, 0];
  let turn: Quaternion = [0, 0, 0, 1];
  let baseTurn = turn;

  function goOn(offsetMm: Vector): void {
    at = plus(at, rotated(turn, offsetMm), 1);
    places.push(at);
  }

  chain.hinges.forEach((hinge, i) => {
    goOn(hinge.offsetMm);
    if (i === 1) baseTurn = turn;
    else if (chain.levelHandMm) turn = baseTurn;
    axes.push(rotated(turn, hinge.axis));
    turn = compose(turn, turnAbout(hinge.axis, anglesDeg[i]));
  });
  goOn(chain.tipMm);
  if (chain.levelHandMm) {
    turn = baseTurn;
    goOn(chain.levelHandMm);
  }
  return { places, axes, tip: at, turn: compose(turn, chain.tipTurn) };
}

/** The same direction within the limits, or failing that the limit that is nearer round the circle. */
export function fitAngle(hinge: Hinge, angleDeg: number): number {
  const limits = hinge.limitsDeg;
  if (angleDeg >= limits[0] && angleDeg <= limits[1]) return angleDeg;
  const turns = Math.round((angleDeg - (limits[0] + limits[1]) / 2) / 360);
  return clamp(angleDeg - 360 * turns, limits[0], limits[1]);
}

/** The nearest pose that the joints can turn to. */
export function nearestLegal(chain: Chain, anglesDeg: number[]): number[] {
  return chain.hinges.map((hinge, i) => clamp(anglesDeg[i], hinge.limitsDeg[0], hinge.limitsDeg[1]));
}
