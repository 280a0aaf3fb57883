import type { Servo } from '../../hal/drivers/servo.ts';
import type { Mover, Step } from '../arm/mover.ts';
import { through, timed, type Pose, type Rates } from '../arm/trajectory.ts';
import { pointToPoint, type Point } from '../geometry/distance.ts';
import type { Path } from './path.ts';
import { tipOf, type Circle, type Scene, type Situation } from './scene.ts';

export interface ClawSettings {
  scene: Scene;
  rates: Rates;
  home: Pose;
  openDeg: number;
  closedDeg: number;
  prizes: Circle[];
}

export interface Prize extends Circle {
  /** "delivered", or the reason why not. */
  result: string;
}

/** What closes when the jaws hold something. */
export interface GripSwitch {
  isClosed(): boolean;
  /** It is closed though the jaws are open. */
  onStuck(): void;
}

/** Where the prizes are, as far as the claw can know, and the steps that change that. */
export interface Game {
  settings: ClawSettings;
  prizes: Prize[];
  held?: Prize;
  lay(prizes: Circle[]): void;
  tip(): Point;
  /** The prize whose edge is nearest a claw at this point, if it is nearer than `withinMm`. */
  prizeNear(point: Point, withinMm: number): Prize | undefined;
  /** The prize being fetched is no obstacle. */
  situation(fetched?: Prize): Situation;
  travel(from: Pose, path: Path): Step[];
  grab(): Step[];
  release(): Step[];
  isClosed(): boolean;
  describe(): string;
}

export const DELIVERED = 'delivered';
export const MISSED = 'missed';
const DROPPED = 'dropped';
const HELD = 'in the claw';
const NOT_TRIED = 'not tried';
/** Half a millimetre inside the 5 mm that count, since a pulse is not exact. */
const DROP_MM = 4.5;
/** A path keeps its margin, of which the servos may use this much. */
const ROOM_MM = 1;

/** A prize that was dropped on the way lies no one knows where. */
export const isInPlay = (prize: Prize): boolean => prize.result !== DELIVERED && prize.result !== DROPPED;

export function createGame(settings: ClawSettings, mover: Mover, gripper: Servo, gripSwitch?: GripSwitch): Game {
  const scene = settings.scene;
  /** From the claw to the prize that it holds. */
  let offset: Point = [0, 0];

  const tip = (): Point => tipOf(scene, mover.now());
  const isEmpty = (): boolean => !!gripSwitch && !gripSwitch.isClosed();
  const lying = (): Prize[] => game.prizes.filter((prize) => isInPlay(prize) && prize !== game.held);

  function letGo(result: string): void {
    if (game.held) game.held.result = result;
    game.held = undefined;
  }

  // A prize counts as held from when the jaws begin to close until they are open, so a stop never hides one.
  function close(): void {
    const at = tip();
    const prize = game.held || game.prizeNear(at, 0);
    if (prize && !game.held) offset = [prize.at[0] - at[0], prize.at[1] - at[1]];
    if (prize) prize.result = HELD;
    game.held = prize;
    gripper.to(settings.closedDeg);
  }

  function open(): void {
    if (isEmpty()) letGo(DROPPED);
    gripper.to(settings.openDeg);
  }

  function opened(): void {
    const at = tip();
    if (gripSwitch && gripSwitch.isClosed()) return gripSwitch.onStuck();
    if (game.held) game.held.at = [at[0] + offset[0], at[1] + offset[1]];
    letGo(pointToPoint(at, scene.drop) <= DROP_MM ? DELIVERED : NOT_TRIED);
  }

  const game: Game = {
    settings,
    prizes: [],
    lay(prizes) {
      game.prizes = prizes.map((prize) => ({ at: prize.at, radius: prize.radius, result: NOT_TRIED }));
    },
    tip,
    prizeNear(point, withinMm) {
      let nearest: Prize | undefined;
      for (const prize of lying()) {
        const gap = pointToPoint(point, prize.at) - prize.radius - scene.clawRadius;
        if (gap >= withinMm) continue;
        nearest = prize;
        withinMm = gap;
      }
      return nearest;
    },
    situation: (fetched) => ({
      scene,
      obstacles: lying().filter((prize) => prize !== fetched),
      held: game.held && { at: offset, radius: game.held.radius },
    }),
    travel(from, path) {
      const turns = path.map((to, i) =>
        timed(through([i ? path[i - 1] : from, to], settings.rates), settings.rates, ROOM_MM),
      );
      // A stop may have caught the jaws half way.
      return (game.held ? [close as Step] : []).concat(turns);
    },
    grab: () => (game.held ? [close] : [open, opened, close, () => isEmpty() && letGo(MISSED)]),
    release: () => [open, opened],
    isClosed: () => !!game.held || gripper.angle() === settings.closedDeg,
    describe: () =>
      game.held
        ? `holding prize ${game.prizes.indexOf(game.held) + 1}`
        : game.isClosed()
          ? 'closed on nothing'
          : 'open',
  };
  return game;
}
