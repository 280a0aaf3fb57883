import type { Readable, Writable } from 'node:stream';
import { JobError } from '../errors.ts';
import { LONGEST_LINE } from '../formats/limits.ts';

/** The mms simulator's protocol: a command is a line, and so is its answer, if it has one. */
export interface MmsLink {
  tell(command: string): void;
  ask(command: string, expected: RegExp): Promise<string>;
  /** Reads the answer to a command that has been told. */
  hear(command: string, expected: RegExp): Promise<string>;
  isTrue(question: string): Promise<boolean>;
  close(): void;
}

async function* answersOf(input: Readable): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of input) {
    const lines = (rest + String(chunk)).split(/[\r\n]/);
    rest = lines.pop()!;
    yield* lines.filter((line) => line.trim());
    if (rest.length > LONGEST_LINE) throw new JobError(`mms sent a line of more than ${LONGEST_LINE} characters`);
  }
  if (rest) yield rest;
}

export function openMmsLink(input: Readable, output: Writable): MmsLink {
  const lines = answersOf(input);
  const tell = (command: string): void => void output.write(`${command}\n`);

  async function hear(command: string, expected: RegExp): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw new JobError(`no answer to ${command}; run this as the Run Command of a mouse in mms`);
    const answer = value.trim();
    if (expected.test(answer)) return answer;
    throw new JobError(`mms answered ${command} with ${JSON.stringify(answer.slice(0, 40))}`);
  }

  function ask(command: string, expected: RegExp): Promise<string> {
    tell(command);
    return hear(command, expected);
  }

  return {
    tell,
    ask,
    hear,
    isTrue: async (question) => (await ask(question, /^(true|false)$/)) === 'true',
    close: () => void input.destroy(),
  };
}
