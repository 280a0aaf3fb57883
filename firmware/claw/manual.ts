import { refuse, type Report } from '../../hal/ports/outcome.ts';
import type { Plan } from '../arm/queue.ts';
import { through, timed, type Pose } from '../arm/trajectory.ts';
import type { Job } from '../core/jobs.ts';
import type { Point } from '../geometry/distance.ts';
import { DELIVERED, MISSED, type Game } from './game.ts';
import { searchPath } from './path.ts';
import { gapMm, posesAt, tipOf, type Situation } from './scene.ts';
import { MARGIN_MM, sweepTurn } from './sweep.ts';

/** An empty claw may touch the prize that lies where it is going. */
function situationFor(game: Game, point: Point): Situation {
  return game.situation(game.held ? undefined : game.prizeNear(point, MARGIN_MM + 1));
}

const turnOf = (from: Pose, to: Pose): number => Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1]);

/** To the first of these poses that a way leads to, round walls and prizes. */
function planTravel(game: Game, situation: Situation, poses: Pose[]): Plan {
  return (from, then) => {
    function next(): Job | undefined {
      const to = poses.shift();
      if (!to) return then(refuse('blocked by a wall or a prize'));
      if (gapMm(situation, to) < MARGIN_MM) return next;
      return searchPath(situation, from, to, (path) =>
        path ? then({ ok: true, steps: game.travel(from, path) }) : next,
      );
    }
    return next;
  };
}

export function planMoveTo(game: Game, point: Point): Plan {
  return (from, then) => {
    const poses = posesAt(game.settings.scene, point);
    if (poses.length > 1 && turnOf(from, poses[1]) < turnOf(from, poses[0])) poses.reverse();
    return poses.length
      ? planTravel(game, situationFor(game, point), poses)(from, then)
      : then(refuse('out of reach'));
  };
}

export function planHome(game: Game): Plan {
  return (from, then) => planTravel(game, game.situation(), [game.settings.home])(from, then);
}

/** One step of the joystick: straight there with the same elbow, or not at all. */
export function planNudge(game: Game, rightMm: number, downMm: number): Plan {
  const { scene, rates } = game.settings;
  return (from, then) => {
    const tip = tipOf(scene, from);
    const point: Point = [tip[0] + rightMm, tip[1] + downMm];
    const to = posesAt(scene, point).find((pose) => pose[1] && pose[1] * from[1] >= 0);
    if (!to) return then(refuse('out of reach'));
    return sweepTurn(situationFor(game, point), from, to, (leastMm) => {
      if (leastMm === undefined) return then(refuse('blocked'));
      return then({ ok: true, steps: [timed(through([from, to], rates), rates, Math.max(1, leastMm - 1), true)] });
    });
  };
}

export function planGrab(game: Game): Plan {
  return (_, then) => {
    const prize = game.prizeNear(game.tip(), 0);
    const report = (): Report => (prize && !game.held ? refuse(MISSED) : { ok: true, note: game.describe() });
    return then({ ok: true, steps: game.grab(), report });
  };
}

export function planRelease(game: Game): Plan {
  return (_, then) => {
    const prize = game.held;
    const report = (): Report => ({
      ok: true,
      note: prize && prize.result === DELIVERED ? DELIVERED : game.describe(),
    });
    return then({ ok: true, steps: game.release(), report });
  };
}
