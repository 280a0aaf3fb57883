import { refuse, type Outcome } from '../../hal/ports/outcome.ts';
import { describeAlarm } from '../core/alarms.ts';
import type { Robot } from '../core/robot.ts';

/** Replies are printed, not returned: the prompt puts quotes round a returned string and cuts a long one. */
export function reply(robot: Robot, subject: string, outcome: Outcome): void {
  robot.prompt.print(outcome.ok ? 'ok' : `error: ${subject}: ${outcome.reason}`);
}

/** Makes a request unless the shutdown is latched. */
export function move(robot: Robot, subject: string, request: () => Outcome): void {
  const alarm = robot.shutdown.alarm();
  reply(robot, subject, alarm ? refuse(describeAlarm(alarm) + '; type resume()') : request());
}

/** The prompt shows an object's own fields alone, so typing its name gives the summary and no internals. */
export function withSummary<Summary extends object>(summary: Summary, commands: object): Summary {
  return Object.assign(Object.create(commands) as object, summary);
}
