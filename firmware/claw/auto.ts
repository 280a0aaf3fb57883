import { done, refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { TwoLinkPose } from '../arm/two-link.ts';
import type { Job, Worker } from '../core/jobs.ts';
import type { Part } from '../core/robot.ts';
import { planDelivery } from './delivery.ts';
import type { Mover } from './mover.ts';
import { directPath, searchPath, type FindPath, type Path } from './path.ts';
import type { Circle, Scene } from './scene.ts';

export interface ClawSettings {
  scene: Scene;
  home: TwoLinkPose;
  openDeg: number;
  closedDeg: number;
  prizes: Circle[];
}

export interface Claw extends Part {
  /** Fetches every prize that it can, and goes home. */
  auto(): Outcome;
  /** For each prize, "delivered" or the reason why not. */
  results: string[];
}

const DELIVERED = 'delivered';
const HELD = 'in the claw';

export function createClaw(settings: ClawSettings, mover: Mover, worker: Worker): Claw {
  const scene = settings.scene;
  const prizes = settings.prizes;
  const results = prizes.map(() => 'not tried');
  const isBusy = (): boolean => worker.isBusy() || mover.isBusy();

  function others(index: number): Circle[] {
    return prizes.filter((_, i) => i !== index && results[i] !== DELIVERED);
  }

  function deliver(index: number, approach: Path, carry: Path): undefined {
    mover.follow(approach);
    mover.grip(settings.closedDeg);
    mover.afterwards(() => (results[index] = HELD));
    mover.lift(carry);
    mover.grip(settings.openDeg);
    mover.afterwards(() => {
      results[index] = DELIVERED;
      chooseNext();
    });
  }

  function goHome(): Job {
    return searchPath(
      { scene, obstacles: others(-1) },
      mover.pose(),
      settings.home,
      (path) => void mover.follow(path || []),
    );
  }

  function tryFrom(index: number, findPath: FindPath): Job {
    while (results[index] === DELIVERED) index++;
    if (index === prizes.length) return findPath === directPath ? tryFrom(0, searchPath) : goHome();
    return planDelivery({ scene, obstacles: others(index) }, prizes[index], mover.pose(), findPath, (delivery) => {
      if (delivery.ok) return deliver(index, delivery.approach, delivery.carry);
      results[index] = delivery.reason;
      return tryFrom(index + 1, findPath);
    });
  }

  /** Starts afresh after each prize, which may have freed another, and takes those that need no search first. */
  function chooseNext(): void {
    worker.start(tryFrom(0, directPath));
  }

  return {
    auto() {
      if (isBusy()) return refuse('already fetching');
      if (results.indexOf(HELD) >= 0) return refuse('stopped with a prize in the claw; clear the box and reset');
      // A move to where the arm stands powers both joints, so that they start together afterwards.
      mover.follow([mover.pose()]);
      mover.grip(settings.openDeg);
      mover.afterwards(chooseNext);
      return done();
    },
    results,
    update: mover.update,
    halt() {
      worker.cancel();
      mover.clear();
    },
    isBusy,
    describe: () => `${results.filter((result) => result === DELIVERED).length} of ${prizes.length} delivered`,
  };
}
