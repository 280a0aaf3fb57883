import { amountOf, endPaceOf, kindOf } from '../../../firmware/maze/moves.ts';
import * as at from '../../../firmware/maze/planner/generated/planner.layout.ts';
import { DIAGONAL, FAST, REST, runMs, SLOW, STRAIGHT } from '../../../firmware/maze/timing.ts';
import { equal } from '../../support/check.ts';
import { blank, corridors, informed, learn, lettersOf, roundDynamics, think } from '../../support/plans.ts';

const findShortest = (work, isHopeful) => think(work, at.FIND_ROUTE, 0, +isHopeful);
const findFastest = (work) => think(work, at.FIND_ROUTE, 1, 0);

const NAMES = ['90', 'in45', '180', 'in135', 'out45', 'diagonal', 'out135', 'v90', 'straight'];

/** Each move as its name, its amount and the pace at its end. */
function movesAlong(letters) {
  const goal = letters.split('').reduce((cell, letter) => cell + [7, 1, -7, -1]['NESW'.indexOf(letter)], 0);
  const work = informed(7, goal, corridors(7, 7, letters));
  findFastest(work);
  think(work, at.LIST_MOVES);
  equal(lettersOf(work), letters);
  const moves = [];
  work.moves
    .subarray(0, work.moveCount)
    .forEach((move) => moves.push(`${NAMES[kindOf(move)]} ${amountOf(move)} ${'rsf'.charAt(endPaceOf(move))}`));
  return moves.join(', ');
}

export const cases = {
  'a straight speeds up, holds the top speed and brakes'() {
    const ms = (kind, count, from, to) => runMs(roundDynamics(), kind, count, from, to);
    equal([ms(STRAIGHT, 1, REST, REST), ms(STRAIGHT, 10, REST, REST)], [600, 2300]);
    equal([ms(STRAIGHT, 10, SLOW, FAST), ms(DIAGONAL, 10, FAST, FAST)], [1885, 1318]);
  },
  'straights are merged, and a turn goes from centre to centre'() {
    equal(movesAlong('NNNNEEE'), 'straight 3 f, 90 1 f, straight 2 r');
  },
  'a staircase is one diagonal'() {
    equal(movesAlong('NNENENENN'), 'straight 1 f, in45 1 f, diagonal 4 f, out45 3 f, straight 1 r');
  },
  'it is slow into and out of each tight turn'() {
    equal(movesAlong('NNNESSS'), 'straight 2 s, 180 1 s, straight 2 r');
    equal(
      movesAlong('NNNESESENENWW'),
      'straight 2 s, in135 1 s, diagonal 2 s, v90 3 s, diagonal 1 s, out135 3 s, straight 1 r',
    );
  },
  'a turn in the second cell starts from rest, with no straight before it'() {
    equal([movesAlong('NE'), movesAlong('NEE')], ['90 1 r', '90 1 f, straight 1 r']);
  },
  'the fastest route need not be the shortest'() {
    const twisty = informed(4, 20, corridors(4, 7, 'NENWNENWN', 'EEENNNNNNWWWS'), {
      dynamics: roundDynamics([0, 500, 700], 3000, 9000),
    });
    findShortest(twisty, false);
    equal(lettersOf(twisty), 'NENWNENWN');
    findFastest(twisty);
    equal(lettersOf(twisty), 'EEENNNNNNWWWS');
  },
  'of the shortest routes, a hopeful one has the fewest unknown walls'() {
    const work = blank(3, 3, 8);
    learn(work, 1, 0b0101);
    findShortest(work, true);
    equal(lettersOf(work), 'EENN');
    findFastest(work);
    equal(work.routeLength, -1);
  },
  'a route too slow for sixteen bits of milliseconds is still found'() {
    const crawl = roundDynamics([0, 2, 2], 2);
    const work = informed(3, 8, corridors(3, 3, 'NNEE'), { dynamics: crawl });
    findFastest(work);
    equal([lettersOf(work), 1 << work.words[at.EXPLORER_FASTEST_LINKS_MOVE_TIMES_UNIT_BITS]], ['NNEE', 4]);
  },
};
