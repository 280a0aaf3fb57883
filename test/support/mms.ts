// A stand-in for the mms simulator, after the behaviour of src/Window.cpp in mackorone/mms at 4ed1df4.
// Places count in half cells, so a cell's centre is odd in both; directions count in eighths, clockwise from north.
import { createInterface } from 'node:readline';
import { hasWall, isGoal, isInside } from '../../sim/worlds/maze.ts';
import { startClawmouse } from './cli.ts';

const DX = [0, 1, 1, 1, 0, -1, -1, -1];
const TURNS = { turnRight: 2, turnRight90: 2, turnLeft: 6, turnLeft90: 6, turnRight45: 1, turnLeft45: 7 };
const SENSORS = { wallFront: 0, wallRight: 2, wallBack: 4, wallLeft: 6 };

/** Runs `clawmouse mms` in a maze. `pressesReset` is asked after each move. Version 1.1 passes over half steps. */
export async function playInMms(maze, args = [], pressesReset = () => false, version = 1.2) {
  const seen = { moves: [], faults: [], drawnWalls: [], resets: 0, goalVisits: 0 };
  let [x, y, facing, wasReset] = [1, 1, 0, false];
  const ahead = (direction) => [x + DX[direction], y + DX[(direction + 2) % 8]];

  function isBlocked(direction) {
    const [toX, toY] = ahead(direction);
    if (toX % 2 && toY % 2) return false;
    if (!(toX % 2) && !(toY % 2)) return true;
    return !toX || !toY || hasWall(maze, (toX - 1) >> 1, (toY - 1) >> 1, toX % 2 ? 0 : 1);
  }

  function forward(halfSteps) {
    for (let step = 0; step < halfSteps; step++) {
      if (isBlocked(facing)) return 'crash';
      [x, y] = ahead(facing);
    }
    if (isGoal(maze, x >> 1, y >> 1)) seen.goalVisits++;
    return halfSteps > 0 ? 'ack' : 'crash';
  }

  function answer(name, count = 1) {
    if (name in SENSORS) return isBlocked((facing + SENSORS[name]) % 8);
    if (name in TURNS) return ((facing = (facing + TURNS[name]) % 8), 'ack');
    if (name === 'ackReset') return (([x, y, facing, wasReset] = [1, 1, 0, false]), seen.resets++, 'ack');
    if (name === 'moveForward' || name === 'moveForwardHalf')
      return forward(name === 'moveForward' ? 2 * count : count);
    return { mazeWidth: maze.width, mazeHeight: maze.height, wasReset }[name];
  }

  const { child, done } = startClawmouse(['mms', ...args]);
  child.stdin.on('error', () => {});
  createInterface({ input: child.stdout }).on('line', (line) => {
    const [name, ...words] = line.split(' ');
    if (version < 1.2 && /Half|45/.test(name)) return;
    const isDrawing = /^(setWall \d+ \d+ [nesw]|setColor \d+ \d+ [kbacgorwyBCAGRY])$/.test(line);
    if (isDrawing && isInside(maze, +words[0], +words[1])) {
      if (name === 'setWall') seen.drawnWalls.push([+words[0], +words[1], 'nesw'.indexOf(words[2])]);
      return;
    }
    const reply = words.length > (name.startsWith('move') ? 1 : 0) ? undefined : answer(name, ...words.map(Number));
    if (reply === undefined || reply === 'crash') seen.faults.push(line);
    // mms never answers an invalid command; this one hangs up, so that the test ends.
    if (reply === undefined) return void child.stdin.end();
    if (/^(move|turn)/.test(name)) {
      seen.moves.push(line);
      wasReset ||= !!pressesReset(seen, facing);
    }
    child.stdin.write(`${reply}\n`);
  });
  const { status, stderr } = await done;
  return { ...seen, status, stderr, place: [(x - 1) / 2, (y - 1) / 2] };
}
