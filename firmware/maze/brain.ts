import type { Job } from '../core/jobs.ts';
import { GOAL } from '../kernels/maze/layout.ts';
import { firstWay, FORWARD_FIRST } from './choices.ts';
import { placeInCorner, settlesCorner } from './corner.ts';
import { DOUBTS, flood, floodToCell, type Tolls } from './flood.ts';
import { isKnown, learnWalls, type Heading } from './map.ts';
import { CURIOUS, KNOWN_ONLY, usualMethod, WARY, type Method } from './method.ts';
import { findFastest, findShortest } from './route.ts';
import { createSearch, type Search } from './search.ts';
import type { Dynamics } from './timing.ts';
import { moveStart, type Workspace } from './workspace.ts';

export type Phase = 'idle' | 'searching' | 'proving' | 'returning' | 'travelling';

/** Decides cell by cell where a mouse goes. Give it an errand, then call `see` and `decide` in turn until it is idle. */
export interface Brain {
  phase: Phase;
  /** The cell that the mouse stands in, or the last one that it has decided to enter. */
  cell: number;
  /** The heading in which it enters that cell. */
  heading: Heading;
  /** Whether it has been in the goal, and whether the cap cut the last search short. */
  found: boolean;
  capped: boolean;
  /** Whether the last search made sure that no route is better. */
  proved: boolean;
  knowsCorner: boolean;

  /** The mouse has been put in the start cell, facing north. It finds out which south corner that is, unless told. */
  place(start?: number): void;
  /**
   * Finds the goal, explores on the way back, and ends in the start cell with the best route that it knows.
   * After `provingS` it explores no more if it has found the goal.
   */
  search(method: Method, provingS?: number): void;
  /** Ends in that cell, or where the way there proves shut. */
  goTo(cell: number): void;

  /** Whether it needs to be told the walls of `cell` before it decides. */
  mustLook(): boolean;
  /** Tells it the walls of `cell`, a bit for each heading. */
  see(walls: number): void;
  /** Moves `cell` on by one, or ends the errand. If that takes thought, it happens when the returned job has run. */
  decide(): Job | undefined;
}

/** A brain that `isSlow` has no time to prove the fastest route. It proves the shortest, and then picks by time. */
export function createBrain(work: Workspace, dynamics: Dynamics, nowS: () => number, isSlow?: boolean): Brain {
  const { cells, ways, marks } = work;
  let method = usualMethod();
  let search: Search;
  /** What the present phase does when `ways` leads no further. */
  let plan: Job;
  /** Whether a search is under way that has yet to reach its cap. */
  let exploring = false;
  let driven = 0;
  let endS = 0;
  let provingEndS = 0;
  let sawNews = false;

  function enter(phase: Phase, planner: Job): Job {
    brain.phase = phase;
    // The next decision is in this cell, and must plan.
    ways[brain.cell] = 0;
    return (plan = planner);
  }

  function step(way: Heading): undefined {
    brain.heading = way;
    brain.cell += work.steps[way];
    driven++;
    sawNews = false;
  }

  function finish(): undefined {
    brain.phase = 'idle';
    exploring = false;
    // Their closures hold hundreds of variable blocks.
    plan = search = undefined!;
  }

  /** Takes the way that `ways` shows, if it is open. */
  function followOr(otherwise: Job): Job | undefined {
    const open = ways[brain.cell] & ~cells[brain.cell];
    if (!open) return otherwise;
    if (brain.phase === 'searching') return step(search.pick(brain.cell, open, brain.heading));
    return step(firstWay(open, brain.heading, FORWARD_FIRST));
  }

  function findRoute(hopeful: boolean, then: Job): Job {
    const byTime = work.timed && method.prove !== 'cells' && !(isSlow && hopeful);
    return byTime ? findFastest(work, dynamics, hopeful, then) : findShortest(work, hopeful, then);
  }

  function travel(phase: Phase, target: number, tolls: Tolls, then: Job): Job {
    return enter(phase, () => floodToCell(work, target, tolls, () => followOr(then)));
  }

  const goHome: Job = () =>
    travel('returning', work.start, exploring ? WARY : KNOWN_ONLY, findRoute(false, finish));

  /** Only a wall on the best route that could still exist can change the answer, so it visits just those. */
  function prove(): Job {
    const visitDoubts = flood(work, DOUBTS, CURIOUS, () =>
      followOr(() => {
        brain.proved = true;
        return goHome;
      }),
    );
    const blocked = work.routeLength < 0 || work.crossed[brain.cell] & cells[brain.cell];
    return blocked ? findRoute(true, visitDoubts) : visitDoubts;
  }

  function decide(): Job | undefined {
    if (!brain.knowsCorner) return step(0);
    if (brain.phase === 'searching' && (brain.found ||= !!(marks[brain.cell] & GOAL))) {
      search = undefined!;
      return method.prove === 'none' ? goHome : enter('proving', prove);
    }
    if (exploring && (driven >= method.maxCells || nowS() >= (brain.found ? Math.min(endS, provingEndS) : endS))) {
      exploring = false;
      brain.capped = true;
      return goHome;
    }
    return brain.phase === 'searching' && search.stepwise && sawNews ? plan : followOr(plan);
  }

  const brain: Brain = {
    phase: 'idle',
    cell: 0,
    heading: 0,
    found: false,
    capped: false,
    proved: false,
    knowsCorner: work.width === 1,
    place(start) {
      if (start !== undefined) {
        moveStart(work, start);
        brain.knowsCorner = true;
      }
      brain.cell = work.start;
      brain.heading = 0;
      finish();
    },
    search(chosen, provingS = Infinity) {
      method = chosen;
      search = /*@__NOINLINE__*/ createSearch(work, method);
      exploring = true;
      driven = 0;
      endS = nowS() + method.maxSeconds;
      provingEndS = nowS() + provingS;
      work.junctionCount = 0;
      brain.capped = brain.proved = false;
      work.routeLength = -1;
      enter('searching', () => search.plan(brain.cell, brain.heading, () => followOr(goHome)));
    },
    goTo: (cell) => void travel('travelling', cell, WARY, finish),
    mustLook: () => !isKnown(work, brain.cell),
    see(walls) {
      if (!brain.knowsCorner && (brain.knowsCorner = settlesCorner(walls)))
        brain.cell = placeInCorner(work, brain.cell, walls);
      sawNews = !isKnown(work, brain.cell);
      learnWalls(work, brain.cell, walls);
    },
    decide,
  };
  return brain;
}
