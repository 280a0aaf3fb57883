import { expect, test } from 'vitest';
import { parseMaze } from '../../../tools/formats/maze-text.ts';
import { generateMaze } from '../../../tools/maze/generate.ts';
import { timeRuns } from '../../../tools/runs/contest.ts';
import { onBothEngines } from '../../support/interpreter.ts';
import { mazeWith, mirrored, solve } from '../../support/mazes.ts';
import { mouseIn } from '../../support/mouse.ts';

const MAZE = generateMaze(8, 4);
const BLANK = mazeWith(8, 8, () => false, MAZE.start, MAZE.goals);
const wallCount = ({ walls }) => walls.reduce((sum, bits) => sum + bits.toString(2).replaceAll('0', '').length, 0);

function expectPartOf(maze, drawing) {
  const map = parseMaze(drawing);
  expect([map.start, map.goals.toSorted()]).toEqual([maze.start, maze.goals.toSorted()]);
  expect(map.walls.some((walls, cell) => walls & ~maze.walls[cell])).toBe(false);
  return map;
}

onBothEngines('the map', (engine) => {
  test('prints as a maze file and outlasts a reset, after which it checks the route and runs it at its last pace', async () => {
    const maze = mirrored(generateMaze(6, 3));
    const { board, world, say, order, printed } = await mouseIn(maze, { engine, noise: 1 });
    const fastest = timeRuns(maze, order('mouse.run()')).at(-1);
    const drawing = printed('mouse.map()');
    expect(wallCount(expectPartOf(maze, drawing))).toBeGreaterThan(wallCount(mazeWith(6, 6, () => false)));

    board.powerUp();
    world.putBack();
    expect(printed('mouse.map()')).toBe(drawing);
    expect(say('status()')).toBe('ready; idle at 5,0, with a stored map to check');
    const runs = timeRuns(maze, order('mouse.run()'));
    expect(say('status()')).toBe('ready; finished at 5,0');
    expect(runs.map(({ seconds }) => seconds)).toEqual([expect.closeTo(fastest.seconds, 1)]);
  });
});

test('only mouse.forget() and mouse.maze() clear it, and that outlasts a reset too', async () => {
  for (const command of ['mouse.forget()', `mouse.maze(8, 8, ${JSON.stringify(MAZE.goals)})`]) {
    const { board, say, order, printed } = await mouseIn(MAZE);
    order('mouse.run()');
    const drawing = printed('mouse.map()');
    say('stop(); resume(); mouse.maze(0, 0)');
    expect(printed('mouse.map()')).toBe(drawing);
    order(command);
    board.powerUp();
    expect(parseMaze(printed('mouse.map()'))).toEqual(BLANK);
    expect(say('mouse.sprint()')).toBe('error: mouse: it has not found the goal yet; type mouse.run()');
  }
});

// At 2.625 and 3.125 s the slip passes a corner unnoticed, so the walls read after it are wrong.
test.each([2.625, 3, 3.125, 3.5, 5, 8, 10])(
  'steps missed %s s into a search are noticed, and the map stays true',
  async (seconds) => {
    const { board, world, say, wait, order, printed } = await mouseIn(MAZE);
    say('mouse.run()');
    board.advance(seconds);
    say('digitalWrite(B13, 1)');
    board.advance(0.35);
    say('digitalWrite(B13, 0)');
    wait();
    expect(say('status()')).toMatch(/^alarm 7, the walls are not where they should be; stopped at/);
    expect(board.seconds).toBeLessThan(seconds + 4);

    board.powerUp();
    world.putBack();
    expect(wallCount(expectPartOf(MAZE, printed('mouse.map()')))).toBeGreaterThan(wallCount(BLANK));
    order('mouse.run()');
    expect(say('status()')).toBe('ready; finished at 0,0');
  },
);

test('after losing its way in a speed run, the next is a step slower', async () => {
  const { board, world, say, wait, waitFor, order } = await mouseIn(MAZE);
  say('mouse.run()');
  ['sprinting', 'travelling', 'sprinting'].forEach(waitFor);
  board.advance(1);
  say('digitalWrite(B5, 0)');
  wait();
  expect(say('status()')).toMatch(/^alarm 7/);
  const [, safe] = timeRuns(MAZE, world.poses);

  board.powerUp();
  world.putBack();
  const runs = timeRuns(MAZE, order('mouse.sprint()'));
  expect(runs.map(({ seconds }) => seconds)).toEqual([expect.closeTo(safe.seconds, 1)]);
});

test('a crash is noticed', async () => {
  const { board, world, say, wait } = await mouseIn(generateMaze(6, 3));
  say('mouse.run()');
  board.advance(2.3);
  board.chip.faults.stuckPins = { A6: 0, A7: 0 };
  wait();
  expect([board.seconds - world.crash[0] < 3, say('status()')]).toEqual([true, expect.stringMatching(/^alarm 7/)]);
});

test('a stop while it prints costs no walls', async () => {
  const { board, say, order, printed } = await mouseIn(mazeWith(2, 5, ([, y], way) => way === 1 && y > 0));
  order('mouse.goTo(0, 3)');
  const drawing = printed('mouse.map()');
  say('mouse.map(); stop(); resume()');
  expect([printed('mouse.map()'), say('status()')]).toEqual([drawing, 'ready; arrived at 0,3']);
  board.powerUp();
  expect(printed('mouse.map()')).toBe(drawing);
});

test('with Storage full it runs all the same, and status() says so', async () => {
  const { board, say, order } = await mouseIn(MAZE);
  board.chip.faults.storeFull = true;
  order('mouse.run()');
  expect(say('status()')).toMatch(/^ready; finished at 0,0; no room in Storage for the map/);
});

test('the first stored formats open', async () => {
  const { board, say, printed } = await mouseIn(MAZE);
  const header = '{"start":1,"found":true,"level":1,"ceiling":2,"width":2,"height":2,"goals":[2]}';
  const store = (name, body) => say(`require("Storage").write("${name}.1", E.CRC32(${body}) + " " + ${body})`);
  store('map', JSON.stringify(`9 1 ${header}\n\xff\xfe\xfd\xf3`));
  store(
    'calibration',
    JSON.stringify(
      '9 1 {"rig":"a88f8a6d","gainsPpm":[1100000,1000000,1000000,900000],"wheelPpm":1000000,"driftMdegPerM":0,"overturnPpm":0,"learnt":true}',
    ),
  );
  board.powerUp();
  expect(printed('mouse.map()')).toBe('o---o---o\n| G     |\no---o   o\n|   | S |\no---o---o');
  expect([say('status()'), say('mouse.sensors()')]).toEqual([
    'ready; idle at 1,0, with a stored map to check',
    expect.stringMatching(/^left 77, .* right 63 mm$/),
  ]);
});

onBothEngines('the flight recorder', (engine) => {
  test('holds the last five seconds of pose, readings and decisions', async () => {
    const maze = generateMaze(16, 1);
    const { board, world, say, printed } = await mouseIn(maze, { engine, noise: 1 });
    say('mouse.run()');
    board.advance(11);
    expect(say('mouse.log()')).toBe('error: mouse: running; type stop()');
    const samples = (first = '') => JSON.parse(say(`print(JSON.stringify(mouse.samples(${first})))`));
    const [[next], [oldest, ...five]] = [samples(), samples(0)];
    expect([next - oldest, samples(next + 1), samples(next - 2).length]).toEqual([50, [next], 9]);
    say('stop()');
    const lastPoses = world.poses.slice(-12);
    const [names, ...lines] = printed('mouse.log()')
      .split('\n')
      .map((line) => line.split(','));
    const rows = lines.map((values) => Object.fromEntries(values.map((value, i) => [names[i], value])));
    const last = rows.at(-1);
    expect([rows.length, rows[0].ms, last.ms]).toEqual([50, '-4900', '0']);
    expect(five).toEqual(lines.slice(0, 5).flatMap((values) => values.slice(1, 5).map(Number)));
    expect(Math.min(...lastPoses.map(([, x, y]) => Math.hypot(last.x - x, last.y - y)))).toBeLessThan(10);
    expect(rows.filter(({ left }) => Math.abs(left - 70) < 8).length).toBeGreaterThan(5);
    const decided = [...new Set(rows.map(({ nextX, nextY }) => `${nextX},${nextY}`))];
    expect(decided.length).toBeGreaterThan(9);
    expect(solve(maze).trail.map(String)).toEqual(expect.arrayContaining(decided));
  });
});
