// Small mazes for the cases that also run on a board.
import { COMPILED_EFFORT } from '../../firmware/maze/planner/codes.ts';
import { interpret } from '../../firmware/maze/planner/generated/planner.interpreted.ts';
import { LEARN } from '../../firmware/maze/planner/generated/planner.layout.ts';
import { createWorkspace, thinkOn } from '../../firmware/maze/workspace.ts';
import { interpreted } from '../../hal/ports/core.ts';
import { finish } from './check.ts';

const end = () => undefined;

/** Round figures: every turn takes 400 ms, and 100 more for each pace below fast at either end. */
export function roundDynamics(pacesMmPerS = [0, 500, 700], topMmPerS = 1000, accelerationMmPerS2 = 2000) {
  const turnMs = [];
  for (let entry = 0; entry < 72; entry++) {
    const [kind, from, to] = [(entry / 9) | 0, ((entry / 3) | 0) % 3, entry % 3];
    turnMs.push(kind === 5 || (kind & 2 && (from === 2 || to === 2)) ? 0 : 800 - 100 * (from + to));
  }
  return pacesMmPerS.concat(topMmPerS, accelerationMmPerS2, turnMs);
}

/** The walls of a maze that is solid but for corridors, each a list of headings from cell 0. */
export function corridors(width, height, ...ways) {
  const walls = new Uint8Array(width * height).fill(15);
  ways.forEach((headings) => {
    let cell = 0;
    headings.split('').forEach((letter) => {
      const heading = 'NESW'.indexOf(letter);
      walls[cell] &= ~(1 << heading);
      cell += [width, 1, -width, -1][heading];
      walls[cell] &= ~(1 << (heading ^ 2));
    });
  });
  return walls;
}

/** `changes` may hold `timed`, and any of the planner's settings. */
export function blank(width, height, goal, changes = {}) {
  const usual = { code: interpreted(interpret), dynamics: roundDynamics(), effort: COMPILED_EFFORT };
  return createWorkspace(width, height, [].concat(goal), changes.timed !== false, Object.assign(usual, changes));
}

export const learn = (work, cell, walls) => work.core(LEARN, cell, walls);

/** Calls a method that thinks, lets it finish, and returns the number of calls that it took. */
export const think = (work, method, a, b) => finish(thinkOn(work, work.core(method, a, b), end));

export function informed(width, goal, walls, changes = {}) {
  const work = blank(width, walls.length / width, goal, changes);
  walls.forEach((bits, cell) => learn(work, cell, bits));
  return work;
}

export function lettersOf(work) {
  let letters = '';
  for (let i = 0; i < work.routeLength; i++) letters += 'NESW'.charAt(work.route[i]);
  return letters;
}
