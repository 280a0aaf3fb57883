import { refuse, type Listener, type Outcome, type Refusal, type Report } from '../../../hal/ports/outcome.ts';
import { reply, unlessStopped } from '../../runtime/prompt/reply.ts';
import type { Robot } from '../../runtime/robot.ts';
import type { Plan, Queue } from './queue.ts';

/** What is wrong with a command's arguments, if anything. */
export type Fault = string | false | undefined;

/** The commands of one subject, such as `arm`, that go through its queue. */
export interface Requests {
  /** Makes a request unless it is faulty or the shutdown is latched, and reports nothing. */
  attempt(fault: Fault, request: () => Outcome): Outcome;
  /**
   * Reports a fault at once, and otherwise the verdict in its turn and then the end of the motion. A refusal drops what
   * is queued behind it. With `isPrompt`, the first reply does not wait for the verdict.
   */
  ask(command: string, fault: Fault, plan: Plan, isPrompt?: boolean): void;
  /** The same for a question, whose answer drops nothing. `tell` prints that for a person. */
  query(fault: Fault, plan: Plan, tell: Listener): void;
  /** `action(ok, reason)` is called once, when all that is queued has ended or been dropped. */
  whenDone(action: unknown): void;
}

export function createRequests(robot: Robot, subject: string, queue: Queue): Requests {
  const shutdown = robot.shutdown;
  let isCallingBack = false;

  const say: Listener = (report) => reply(robot, subject, report);
  const sayDropped = (): unknown => shutdown.alarm() || say(refuse('dropped after the refusal'));

  function attempt(fault: Fault, request: () => Outcome): Outcome {
    const outcome = unlessStopped(robot, fault ? () => refuse(fault) : request);
    if (!outcome.ok && !queue.hasRequests()) queue.last = outcome;
    return outcome;
  }

  function ask(command: string, fault: Fault, plan: Plan, isPrompt?: boolean): void {
    const client = robot.client && robot.client(subject);
    let hasBegun = false;

    function begun(): void {
      hasBegun = true;
      if (!client && !isPrompt) robot.prompt.print('ok');
    }

    function ended(report: Report): void {
      if (client) client(report);
      else if (!report.ok || !hasBegun) say(report);
      else robot.prompt.print(`done: ${subject}.${command}${report.note ? '; ' + report.note : ''}`);
      if (!report.ok) queue.drop(report);
    }

    const outcome = attempt(fault, () => queue.submit({ plan, begun, ended, dropped: client || sayDropped }));
    if (!outcome.ok || (isPrompt && !client)) (client || say)(outcome);
    // A faulty command keeps its place, since those behind it were meant to follow its motion.
    if (fault && !shutdown.alarm())
      queue.submit({ plan: (_, then) => then(outcome), ended: queue.drop as Listener });
  }

  function query(fault: Fault, plan: Plan, tell: Listener): void {
    const client = robot.client && robot.client(subject);
    const ended: Listener = client ? (report) => client({ ok: true, note: report.ok ? 'yes' : 'no' }) : tell;
    const outcome = attempt(fault, () => queue.submit({ plan, ended, dropped: client || sayDropped }));
    if (!outcome.ok) (client || say)(outcome);
  }

  function whenDone(action: unknown): void {
    function ended(report: Report): void {
      isCallingBack = true;
      try {
        (action as (ok: boolean, reason?: string) => void)(report.ok, (report as Refusal).reason);
      } catch (error) {
        shutdown.fail(error);
      }
      isCallingBack = false;
    }

    const fault = typeof action !== 'function' && 'whenDone takes a function';
    const outcome = attempt(fault, () =>
      queue.submit({ plan: (_, then) => then(queue.last), ended, dropped: ended }),
    );
    // One that asks again each time that it is called would never end.
    if (!outcome.ok) (fault || isCallingBack ? say : ended)(outcome);
  }

  // guard: drop on a stop
  shutdown.listen(() => queue.drop(refuse(shutdown.alarm()!.cause)));
  return { attempt, ask, query, whenDone };
}
