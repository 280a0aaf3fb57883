import type { Robot } from '../core/robot.ts';
import type { Contest } from '../mouse/contest.ts';
import type { MouseSensors } from '../mouse/walls.ts';
import { move, reply, withSummary } from './reply.ts';

export function exposeMouse(robot: Robot, contest: Contest, sensors: MouseSensors): void {
  const names = Object.keys(sensors) as (keyof MouseSensors)[];
  const commands = {
    run: () => move(robot, 'mouse', contest.run),
    maze: (width: number, height: number, goals?: number[][]) =>
      reply(robot, 'mouse', contest.setMaze(width, height, goals)),
    strategy: (name: string, options?: object) => reply(robot, 'mouse', contest.setMethod(name, options)),
    goTo: (x: number, y: number) => move(robot, 'mouse', () => contest.goTo(x, y)),
    sensors: () =>
      robot.prompt.print(names.map((name) => `${name} ${sensors[name].sensor.distanceMm()}`).join(', ') + ' mm'),
  };
  robot.prompt.expose('mouse', withSummary({ commands: Object.keys(commands).join(' ') }, commands));
  robot.help.push(
    'mouse.run() .goTo(x, y) .sensors() .maze(width, height, [[x, y], ...]?) .strategy(name, {...}?)',
  );
}
