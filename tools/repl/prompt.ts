import { clearLine, cursorTo } from 'node:readline';
import { createInterface } from 'node:readline/promises';
import { setImmediate as yieldToEvents, setTimeout as sleep } from 'node:timers/promises';
import { STOP } from '../../sim/own-names.ts';
import { pinnedScreen } from '../draw/screen.ts';
import { JobError } from '../errors.ts';
import { fromUtf8 } from '../link/text.ts';
import { loadHistory, saveHistory } from './history.ts';
import { complete, evaluate, isBusy, type Session } from './session.ts';

const POLL_S = 0.05;
/** A servo trails its pulses a little. */
const SETTLE_POLLS = 3;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

function print(lines: string[]): void {
  for (const line of lines) console.log(fromUtf8(line));
}

/** Each line's motion ends before the next line. Returns whether every line was accepted. */
async function readPiped(session: Session, signal: AbortSignal): Promise<boolean> {
  let accepted = true;
  for await (const line of createInterface({ input: process.stdin, signal })) {
    if (signal.aborted) break;
    if (!line.trim()) continue;
    const reply = await evaluate(session, line);
    print(reply);
    for (let still = 0; still < SETTLE_POLLS && !signal.aborted; still = (await isBusy(session)) ? 0 : still + 1) {
      await session.wait(POLL_S);
      await yieldToEvents();
    }
    // A move that must be planned is refused only once it has been.
    const news = await session.news();
    print(news);
    accepted &&= ![...reply, ...news].some((text) => text.startsWith('error'));
  }
  return accepted && !signal.aborted;
}

async function readTyped(session: Session, signal: AbortSignal): Promise<boolean> {
  const completer = (line: string): Promise<[string[], string]> => complete(session, line).catch(() => [[], line]);
  const terminal = createInterface({
    input: process.stdin,
    output: process.stdout,
    completer,
    history: loadHistory(),
    historySize: 500,
    signal,
  });
  const typed: string[] = [];
  let open = true;
  terminal.on('history', saveHistory).on('line', (line) => typed.push(line));
  terminal.on('close', () => (open = false)).on('SIGINT', () => terminal.close());
  const screen = session.picture && process.stdout.isTTY ? pinnedScreen() : undefined;
  const draw = (): void => screen?.show(session.picture!(screen.rows));
  draw();
  console.log('Type help() for the commands. Tab completes; Ctrl-C or Ctrl-D stops the robot and leaves.');
  terminal.prompt();
  try {
    while (open) {
      await Promise.all([session.wait(POLL_S), session.simulated && sleep(POLL_S * 1000)]);
      draw();
      const line = typed.shift();
      const lines = [...(line?.trim() ? await evaluate(session, line) : []), ...(await session.news())];
      if (!open || (line === undefined && !lines.length)) continue;
      cursorTo(process.stdout, 0);
      clearLine(process.stdout, 0);
      print(lines);
      terminal.prompt(true);
    }
  } finally {
    terminal.close();
    screen?.close();
    console.log();
  }
  return true;
}

/** Talks to the robot until the input ends or a signal comes, and then stops it. */
export async function runPrompt(session: Session): Promise<boolean> {
  const leaving = new AbortController();
  const leave = (): void => leaving.abort();
  for (const name of SIGNALS) process.on(name, leave);
  process.stdout.on('error', leave);
  session.ended?.addEventListener('abort', leave);
  let accepted: boolean;
  let isStopped: boolean;
  try {
    accepted = await (process.stdin.isTTY ? readTyped : readPiped)(session, leaving.signal);
    session.ended?.throwIfAborted();
    if (session.summary) console.log(session.summary());
  } finally {
    // Input that is still open would keep the process alive.
    process.stdin.destroy();
    isStopped = await stopRobot(session);
  }
  return accepted && isStopped;
}

/** Latches even a robot at rest, since a timer typed at the prompt could move it later. */
async function stopRobot(session: Session): Promise<boolean> {
  try {
    await session.run(STOP);
    return true;
  } catch (error) {
    if (!(error instanceof JobError)) throw error;
    console.error('The robot could not be told to stop; cut its power if it is moving.');
    return false;
  } finally {
    session.close();
  }
}
