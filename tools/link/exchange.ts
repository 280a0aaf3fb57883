import { checksumOf } from '../../sim/checksum.ts';
import { OWN } from '../../sim/own-names.ts';
import { MOST_HEARD, sleep, type Line } from './line.ts';
import { withoutPrompt } from './text.ts';
import { garbled, Garbled, interrupted, tooLong, unanswered } from './trouble.ts';

/** A board's prompt, for one call at a time. Every call ends within seconds, with an answer or a `JobError`. */
export interface Exchange {
  /** Whether it took Ctrl-C to reach the prompt. */
  wasStuck: boolean;
  /** Aborted, with a `JobError` as its reason, once the board is out of reach. */
  ended: AbortSignal;
  /** Runs statements of one line, and returns what they print. */
  run(statements: string): Promise<string>;
  /** The answer is checksummed and asked for again if spoilt, so the expression must change nothing. */
  ask(expression: string): Promise<unknown>;
  /** Types a command that restarts the interpreter, and waits until it is back. */
  restart(command: 'reset()' | 'load()'): Promise<void>;
  /** Types statements out of turn, without waiting. What they print counts as unasked. */
  interject(statements: string): void;
  /** The lines that the board has printed of its own accord since the last call. */
  takeUnasked(): string[];
  close(): void;
}

/** Waits are counted in calls of this length. Each asks the board whether it is at its prompt. */
const CALL_MS = 1000;
/** Compacting Storage, or a boot, can take seconds. */
const CALLS = { greeting: 3, answer: 8, afterCtrlC: 2 };
const ASK_TRIES = 3;
/** Erases whatever is half typed, and turns the echo off for one line. */
const FRESH_LINE = '\x1b[2H\x10';
const CTRL_C = '\x03';
/** The prompt's answer to a call, which comes late if the board was busy. */
const CALL_ANSWER = /^\?\? \d+$/;

/**
 * EspruinoTools' own exchange is not used: it keeps all that it hears, cannot tell a late answer from the right one,
 * and sends Ctrl-C, which can delete the tick, to a board that is half a second late.
 */
export async function greet(line: Line, port: string, callMs = CALL_MS): Promise<Exchange> {
  // Marks carry a number, so that neither an earlier session's answers nor a program's output can pass for them.
  let turn = 1e5 + Math.floor(8e5 * Math.random());
  let hasAnswered = false;
  const type = (statements: string): void => line.write(`${FRESH_LINE}${statements}\n`);
  const mark = (sign: string): RegExp => new RegExp(`${sign} ${turn}\\r*\\n`);

  /** Whether the board answers one of so many calls, or else prints the end of an answer. */
  async function comesBack(calls: number, unless = 'false'): Promise<boolean> {
    for (let call = 0; call < calls; call++) {
      type(`${OWN}.print("??",${unless}?0:${turn})`);
      if (await line.hears(mark('(\\?\\?|>>)'), callMs)) return true;
    }
    return false;
  }

  /** Returns only if the board is then at its prompt. */
  async function interrupt(): Promise<void> {
    turn++;
    line.write(CTRL_C);
    if (await comesBack(1)) return;
    // A build with a debugger stops in it first. Without that need, a second Ctrl-C would end the Linux build.
    if (line.heard.includes('debug>')) line.write(CTRL_C);
    if (!(await comesBack(CALLS.afterCtrlC))) line.giveUp(unanswered(port, line.heard, hasAnswered));
  }

  async function giveUpWaiting(): Promise<never> {
    await interrupt();
    throw interrupted(port);
  }

  async function run(statements: string): Promise<string> {
    type(`${OWN}.print("<<",${++turn});${statements};${OWN}.print(">>",${turn})`);
    if (!(await line.hears(mark('>>'), callMs)) && !(await comesBack(CALLS.answer - 1))) await giveUpWaiting();
    const [before, rest = ''] = line.heard.split(mark('<<'));
    const [answer, after] = rest.split(mark('>>'));
    if (after === undefined) {
      const isTooLong = !rest && line.heard.length === MOST_HEARD;
      line.heard = '';
      throw isTooLong ? tooLong(port, MOST_HEARD) : garbled(port, answer);
    }
    line.heard = before + after;
    return answer.replaceAll('\r', '').replace(/\n$/, '');
  }

  async function askOnce(expression: string): Promise<unknown> {
    const printed = await run(
      `(function(o,s){s=o.JSON.stringify(s);o.print(o.E.CRC32(s),s)})(${OWN},${expression})`,
    );
    const [, checksum, json] = /^(\d+) (.*)$/.exec(printed.split('\n').at(-1)!) ?? [];
    try {
      if (Number(checksum) === checksumOf(json)) return JSON.parse(json) as unknown;
    } catch {
      // It is no answer, and is reported below.
    }
    throw garbled(port, printed);
  }

  let wasStuck: boolean;
  try {
    wasStuck = !(await comesBack(CALLS.greeting));
    if (wasStuck) await interrupt();
  } catch (error) {
    line.close();
    throw error;
  }
  hasAnswered = true;
  // What came before, such as a banner, is not news.
  line.heard = '';
  return {
    wasStuck,
    ended: line.ended,
    run,
    async ask(expression) {
      for (let tries = 1; ; tries++) {
        try {
          return await askOnce(expression);
        } catch (error) {
          if (!(error instanceof Garbled) || tries === ASK_TRIES) throw error;
        }
      }
    },
    async restart(command) {
      // A busy interpreter may read the first call before it restarts.
      type(`this.$old=1;${command}`);
      turn++;
      await sleep(callMs / 4);
      if (!(await comesBack(CALLS.answer, 'this.$old'))) await giveUpWaiting();
    },
    interject: type,
    takeUnasked() {
      const lines = line.heard.split('\n');
      line.heard = lines.pop()!;
      return lines.map(withoutPrompt).filter((text) => text && !CALL_ANSWER.test(text));
    },
    close: line.close,
  };
}
