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
    sensors: () =>
      robot.prompt.print(names.map((name) => `${name} ${sensors[name].sensor.distanceMm()}`).join(', ') + ' mm'),
  };
  robot.prompt.expose('mouse', withSummary({ commands: Object.keys(commands).join(' ') }, commands));
  robot.help.push('mouse.run() .sensors() .maze(width, height, [[x, y], ...]?)');
}
