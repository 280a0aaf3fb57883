import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { JobError } from '../errors.ts';
import { loadEspruinoTools, PORT_NAME } from './espruino-tools.ts';
import { openTransport } from './transport.ts';

/** A board's prompt, for one call at a time. Every call ends within seconds, with an answer or a `JobError`. */
export interface Link {
  /** Runs statements of one line, and returns what they print. */
  run(statements: string): Promise<string>;
  ask(expression: string): Promise<unknown>;
  /** Types a command that restarts the interpreter, and waits until it is back. */
  restart(command: 'reset()' | 'load()'): Promise<void>;
  /** Statements that write a file to Storage, a few hundred bytes each. */
  uploadSteps(name: string, contents: string): string[];
  /** The lines that the board has printed of its own accord since the last call. */
  takeUnasked(): string[];
  close(): void;
}

/** Compacting Storage can take seconds. */
const ANSWER_MS = 8000;
const FIRST_ANSWER_MS = 4000;
const RESTART_MS = 300;
const MOST_UNASKED = 1 << 16;

/** Drops the prompt, the codes that redraw it, and the echo of an empty line. */
function withoutPrompt(line: string): string {
  return stripVTControlCharacters(line.trimEnd().split('\r').at(-1)!)
    .replace(/\p{C}/gu, '')
    .replace(/^>+|^=undefined$/, '')
    .trim();
}

export async function openLink(port: string, baud: number): Promise<Link> {
  const stream = await openTransport(port, baud);
  const { Serial, Utils } = loadEspruinoTools(stream).Core;
  let giveUp = (): void => {};
  let lost = false;
  let answered = false;

  function onLost(): void {
    lost = true;
    giveUp();
  }

  function silence(): Error {
    if (answered) return new JobError(`the board on ${port} stopped answering; reset it`);
    return new JobError(`no board answers on ${port}; check the port and --baud, and reset the board`);
  }

  /** EspruinoTools never starts its own timeout for a short write, and does not notice a lost link. */
  async function exchange<T>(start: (resolve: (value: T | undefined) => void) => void): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const value = await new Promise<T | undefined>((resolve) => {
      giveUp = () => resolve(undefined);
      timer = setTimeout(giveUp, answered ? ANSWER_MS : FIRST_ANSWER_MS);
      if (lost) giveUp();
      else start(resolve);
    });
    clearTimeout(timer);
    if (value !== undefined) return value;
    throw lost ? new JobError(`the link to ${port} was cut; check the cable`) : silence();
  }

  async function run(statements: string): Promise<string> {
    const printed = await exchange<string>((resolve) => Utils.executeStatement(statements, resolve));
    answered = true;
    return printed.replaceAll('\r', '').replace(/^\n|\n$/g, '');
  }

  stream.on('error', onLost).on('close', onLost).on('end', onLost);
  await exchange<true>((resolve) => Serial.open(PORT_NAME, () => resolve(true), onLost));
  Serial.setSlowWrite(false, true);
  let unasked = '';
  let onUnasked = (): void => {};
  Serial.startListening((data) => {
    const text = typeof data === 'string' ? data : Buffer.from(data).toString('latin1');
    unasked = (unasked + text).slice(-MOST_UNASKED);
    onUnasked();
  });
  return {
    run,
    async ask(expression) {
      const printed = await run(`print(JSON.stringify(${expression}))`);
      try {
        return JSON.parse(printed.split('\n').at(-1)!) as unknown;
      } catch {
        throw new JobError(
          `the board on ${port} answered with noise: ${JSON.stringify(printed.slice(0, 60))}; reset it`,
        );
      }
    },
    async restart(command) {
      Serial.write(`\x10${command}\n`);
      await sleep(RESTART_MS);
      // EspruinoTools sends Ctrl-C after half a second without a prompt, which would kill a slow boot.
      unasked = '';
      await exchange<true>((resolve) => {
        onUnasked = () => unasked.includes('up again') && resolve(true);
        Serial.write('\x10print("up","again")\n');
      });
    },
    uploadSteps: (name, contents) => Utils.getUploadFileCode(name, contents).split('\n'),
    takeUnasked() {
      const lines = unasked.split('\n');
      unasked = lines.pop()!;
      return lines.map(withoutPrompt).filter(Boolean);
    },
    close: () => void stream.destroy(),
  };
}
