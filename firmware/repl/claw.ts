import type { Claw } from '../claw/auto.ts';
import type { Robot } from '../core/robot.ts';
import { move, withSummary } from './reply.ts';

export function exposeClaw(robot: Robot, claw: Claw): void {
  const commands = { auto: () => move(robot, 'claw', claw.auto), results: () => claw.results.slice() };
  robot.prompt.expose('claw', withSummary({ prizes: claw.results.length }, commands));
  robot.help.push('claw.auto() .results()');
}
