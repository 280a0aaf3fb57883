import { refuse, type Report } from '../../hal/ports/outcome.ts';
import type { Mover } from '../arm/mover.ts';
import type { Plan } from '../arm/queue.ts';
import type { Job, Worker } from '../core/jobs.ts';
import { planDelivery } from './delivery.ts';
import { DELIVERED, isInPlay, MISSED, type Game } from './game.ts';
import { directPath, searchPath, type FindPath, type Path } from './path.ts';

export const HOLDING = 'stopped with a prize in the claw; release() it first';
/** Twice by the middle, since it may only have slipped, and then by the edge. */
const MOST_TRIES = 3;

export function scoreOf(game: Game): string {
  return `${game.prizes.filter((prize) => prize.result === DELIVERED).length} of ${game.prizes.length} delivered`;
}

/** Fetches every prize that it can, and goes home. Each delivery is planned once the one before has ended. */
export function planAuto(game: Game, mover: Mover, worker: Worker): Plan {
  let misses: number[];
  let isHome = false;

  function deliver(index: number, approach: Path, carry: Path): undefined {
    const carryOn = (): void => {
      if (!game.held) misses[index]++;
      mover.add(game.travel(mover.pose(), game.held ? carry : []).concat(game.release(), chooseNext));
    };
    mover.add(game.travel(mover.pose(), approach).concat(game.grab(), carryOn));
  }

  function goHome(): Job {
    return searchPath(game.situation(), mover.pose(), game.settings.home, (path) => {
      isHome = !!path;
      mover.add(game.travel(mover.pose(), path || []).concat(0));
    });
  }

  function tryFrom(index: number, findPath: FindPath): Job {
    const prize = game.prizes[index];
    const tryNext = (): Job => tryFrom(index + 1, findPath);
    if (!prize) return findPath === directPath ? () => tryFrom(0, searchPath) : goHome;
    if (!isInPlay(prize) || misses[index] === MOST_TRIES) return tryNext;
    const byEdge = misses[index] === MOST_TRIES - 1;
    return planDelivery(
      game.situation(prize),
      prize,
      mover.pose(),
      findPath,
      (delivery) => {
        if (delivery.ok) return deliver(index, delivery.approach, delivery.carry);
        prize.result = misses[index] ? MISSED : delivery.reason;
        return tryNext;
      },
      byEdge,
    );
  }

  /** Starts afresh after each prize, which may have freed another, and takes those that need no search first. */
  function chooseNext(): void {
    worker.start(() => tryFrom(0, directPath));
  }

  const report = (): Report =>
    isHome ? { ok: true, note: scoreOf(game) } : refuse(`${scoreOf(game)}, and no way home`);

  return (_, then) => {
    misses = game.prizes.map(() => 0);
    return then(game.held ? refuse(HOLDING) : { ok: true, steps: game.release().concat(chooseNext), report });
  };
}
