import { cos, sin, TRIG_ONE } from '../math/trig.ts';
import { HALF_CELL_UM, QUARTER_TURN, RADIANS } from './units.ts';

/** What the wheels do that their step counts do not say. */
export interface Bias {
  /** How far it veers to the left because one wheel is larger. */
  driftMdegPerM: number;
  /** How much further it turns than it means to, because the track is narrower. */
  overturnPpm: number;
}

/** Where the mouse believes itself to be: a Kalman filter over its pose and its bias. */
export interface Locator extends Bias {
  xUm: number;
  yUm: number;
  /** It counts whole turns too. */
  headingMdeg: number;
  cos: number;
  sin: number;

  /** A hand has put it in the start cell, facing north. */
  place(): void;
  /** Takes this as its bias, and doubts it less if it was measured. */
  assume(bias: Bias, measured: boolean): void;
  hasMeasuredBias(): boolean;
  /** What the step counts say that it has done. */
  move(forwardUm: number, turnedMdeg: number): void;
  /**
   * Names the quantity that the next calls are about: how far a point that moves with the mouse lies along the unit
   * vector `x, y`, where a turn of one radian adds `leverUm` to that. Returns its variance.
   */
  focus(x: number, y: number, leverUm: number): number;
  /** That quantity was measured to be this much larger. */
  correct(missUm: number, variance: number): void;
}

const X = 0;
const Y = 1;
const HEADING = 2;
const DRIFT = 3;
const OVERTURN = 4;
const STATES = 5;

// Standard deviations of a placing by hand, and of wheels made with care.
const PLACED_UM = 4000;
const PLACED_MDEG = 1600;
const DRIFT_MDEG_PER_M = 2000;
const OVERTURN_PPM = 8000;
/** A bias counts as measured when it is known so many times better than that. */
const MEASURED = 4;

// The variance that each micrometre driven adds, and each millidegree turned.
const SLIP_PER_UM = 1.5;
/** Along the way only, for wheels whose size is a little off. */
const STRETCH_PER_UM = 6;
const SLIP_PER_MDEG = 25;
const YAW_PER_UM = 0.005;
const YAW_PER_MDEG = 0.05;

export function createLocator(): Locator {
  const covariance = new Float64Array(STATES * STATES);
  /** The covariance of each state with the quantity in focus. */
  const link = new Float64Array(STATES);
  let focusVariance = 0;

  function forget(state: number, deviation: number): void {
    for (let i = 0; i < STATES; i++) covariance[state * STATES + i] = covariance[i * STATES + state] = 0;
    covariance[state * (STATES + 1)] = deviation * deviation;
  }

  const isWithin = (state: number, deviation: number): boolean =>
    covariance[state * (STATES + 1)] <= deviation * deviation;

  /** An error in one state has added so much of itself to another. */
  function spread(from: number, to: number, share: number): void {
    for (let i = 0; i < STATES; i++) covariance[to * STATES + i] += share * covariance[from * STATES + i];
    for (let i = 0; i < STATES; i++) covariance[i * STATES + to] += share * covariance[i * STATES + from];
  }

  function face(headingMdeg: number): void {
    locator.headingMdeg = headingMdeg;
    locator.cos = cos(headingMdeg) / TRIG_ONE;
    locator.sin = sin(headingMdeg) / TRIG_ONE;
  }

  const locator = {
    place() {
      locator.xUm = locator.yUm = HALF_CELL_UM;
      face(QUARTER_TURN);
      forget(X, PLACED_UM);
      forget(Y, PLACED_UM);
      forget(HEADING, PLACED_MDEG);
    },
    assume(bias, measured) {
      locator.driftMdegPerM = bias.driftMdegPerM;
      locator.overturnPpm = bias.overturnPpm;
      forget(DRIFT, DRIFT_MDEG_PER_M / (measured ? MEASURED : 1));
      forget(OVERTURN, OVERTURN_PPM / (measured ? MEASURED : 1));
    },
    hasMeasuredBias: () =>
      isWithin(DRIFT, DRIFT_MDEG_PER_M / MEASURED) && isWithin(OVERTURN, OVERTURN_PPM / MEASURED),
    move(forwardUm, turnedMdeg) {
      const { cos: lastCos, sin: lastSin } = locator;
      const biasMdeg = (turnedMdeg * locator.overturnPpm + forwardUm * locator.driftMdegPerM) / 1e6;
      face(locator.headingMdeg + turnedMdeg + Math.round(biasMdeg));
      const eastUm = Math.round((forwardUm * (lastCos + locator.cos)) / 2);
      const northUm = Math.round((forwardUm * (lastSin + locator.sin)) / 2);
      locator.xUm += eastUm;
      locator.yUm += northUm;

      spread(DRIFT, HEADING, forwardUm / 1e6);
      spread(OVERTURN, HEADING, turnedMdeg / 1e6);
      spread(HEADING, X, -northUm * RADIANS);
      spread(HEADING, Y, eastUm * RADIANS);
      const slip = Math.abs(forwardUm) * SLIP_PER_UM + Math.abs(turnedMdeg) * SLIP_PER_MDEG;
      covariance[X * (STATES + 1)] += slip + Math.abs(eastUm) * STRETCH_PER_UM;
      covariance[Y * (STATES + 1)] += slip + Math.abs(northUm) * STRETCH_PER_UM;
      covariance[HEADING * (STATES + 1)] += Math.abs(forwardUm) * YAW_PER_UM + Math.abs(turnedMdeg) * YAW_PER_MDEG;
    },
    focus(x, y, leverUm) {
      const lever = leverUm * RADIANS;
      for (let i = 0; i < STATES; i++) {
        link[i] = x * covariance[i] + y * covariance[Y * STATES + i] + lever * covariance[HEADING * STATES + i];
      }
      return (focusVariance = x * link[X] + y * link[Y] + lever * link[HEADING]);
    },
    correct(missUm, variance) {
      const total = focusVariance + variance;
      const shift = (state: number): number => Math.round((link[state] * missUm) / total);
      locator.xUm += shift(X);
      locator.yUm += shift(Y);
      face(locator.headingMdeg + shift(HEADING));
      locator.driftMdegPerM += shift(DRIFT);
      locator.overturnPpm += shift(OVERTURN);
      for (let i = 0; i < STATES * STATES; i++)
        covariance[i] -= (link[i % STATES] * link[(i / STATES) | 0]) / total;
    },
  } as Locator;
  return locator;
}
