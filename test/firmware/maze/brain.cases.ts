import { createBrain } from '../../../firmware/maze/brain.ts';
import { usualMethod } from '../../../firmware/maze/method.ts';
import { equal, finish } from '../../support/check.ts';
import { blank, corridors, lettersOf } from '../../support/plans.ts';

/** A brain in a maze. `drive` runs its task, and returns the headings taken. */
function mouseIn(width, goal, walls, { start = 0, timed = true } = {}) {
  const work = blank(width, walls.length / width, goal, { timed });
  let [cell, steps] = [start, 0];
  const brain = createBrain(work, () => steps / 2);

  function drive() {
    for (let letters = ''; ; steps++) {
      finish(brain.decide(brain.mustLook() ? walls[cell] : undefined));
      if (brain.phase === 'idle') return letters;
      equal(walls[cell] & (1 << brain.heading), 0);
      cell += [width, 1, -width, -1][brain.heading];
      letters += 'NESW'.charAt(brain.heading);
    }
  }

  const search = (method = {}) => (brain.search(Object.assign(usualMethod(), method)), drive());
  return { work, brain, drive, search };
}

/** From a crossing at 2,2, one arm leads to the goal at 4,4 and the others to nothing. */
const crossing = () => mouseIn(5, 24, corridors(5, 5, 'EENNWW', 'EENNNNEE', 'EENNEE'));

export const cases = {
  'each classic method takes its own arm of a crossing first'() {
    const firstArm = (strategy) => crossing().search({ strategy }).charAt(4);
    equal(['right', 'left', 'forward'].map(firstArm), ['E', 'W', 'N']);
  },
  'from a dead end it returns to the last open junction'() {
    equal(crossing().search({ strategy: 'right', prove: 'none' }), 'EENNEEWWNNEE' + 'WWSSSSWW');
  },
  'centripetal turns toward the goal where forward-first goes on'() {
    const trail = (strategy) => mouseIn(4, 7, corridors(4, 4, 'NNN', 'NEEE')).search({ strategy, prove: 'none' });
    equal([trail('centripetal').slice(0, 2), trail('forward').slice(0, 2)], ['NE', 'NN']);
  },
  'the random method follows its seed'() {
    const firstArm = (seed) => crossing().search({ strategy: 'random', seed, prove: 'none' }).charAt(4);
    equal([1, 1, 2, 3, 4, 5].map(firstArm).join(''), 'NNWWWE');
  },
  'a pocket that its neighbours have shown to be shut is never entered'() {
    // It goes round the two cells at 1,1 and 1,2, whose only opening is at the end of the round.
    const walls = corridors(4, 4, 'NNNEESSSWNN', 'NNNEESSSE');
    equal(mouseIn(4, 3, walls).search({ strategy: 'right', prove: 'none' }).slice(0, 9), 'NNNEESSSE');
  },
  'it finds out that it started in the right corner'() {
    const { work, search } = mouseIn(3, 6, [15, 15, 14, 15, 15, 10, 13, 5, 3], { start: 2 });
    equal([search(), work.start, lettersOf(work)], ['NNWWEESS', 2, 'NNWW']);
  },
  'it goes from any cell to any cell'() {
    const { brain, drive, search } = crossing();
    search();
    brain.goTo(24);
    equal(drive(), 'EENNNNEE');
    brain.goTo(10);
    equal([drive(), brain.cell], ['WWSSWW', 10]);
  },
  'a cap by cells or by time sends it home'() {
    [{ maxCells: 3 }, { maxSeconds: 1.5 }].forEach((cap) => {
      const { brain, work, search } = crossing();
      equal([search(cap), brain.capped, work.routeLength], ['EENSWW', true, -1]);
    });
  },
  'a second search of a maze that it has proved goes nowhere'() {
    const { brain, work, search } = crossing();
    search();
    equal([search(), brain.proved, lettersOf(work)], ['', true, 'EENNNNEE']);
  },
  'a classic method goes on over ground that an earlier search has mapped'() {
    const { work, search } = crossing();
    search({ maxCells: 6 });
    search({ strategy: 'left' });
    equal(lettersOf(work), 'EENNNNEE');
  },
  'with no room for times it proves the shortest route'() {
    const { brain, work, search } = mouseIn(4, 20, corridors(4, 7, 'NENWNENWN', 'EEENNNNNNWWWS'), { timed: false });
    search();
    equal([brain.proved, lettersOf(work)], [true, 'NENWNENWN']);
  },
};
