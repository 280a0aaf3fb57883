// What a mouse prints when it is asked: its map and its flight recorder.
import { sleep } from '../../../link/line.ts';
import { inputOf } from '../dom.ts';
import type { Robot } from '../robots/robot.ts';
import { openFile } from '../server.ts';
import type { Recording } from './recording.ts';

export interface Asking {
  /** The lines of a command that prints until the mouse is idle again. */
  printedBy(robot: Robot, command: string): Promise<string>;
  /** Whether the mouse is busy only with that. */
  isAsking(): boolean;
  /** Call when a board has ended a drive. */
  fetchLog(recording: Recording): Promise<void>;
}

export function createAsking(): Asking {
  let turn: Promise<unknown> = Promise.resolve();
  let isAsking = false;

  async function listen(robot: Robot, command: string): Promise<string> {
    const lines: string[] = [];
    const listener = (line: string, isTyped: boolean): void => void (isTyped || lines.push(line));
    robot.listeners.add(listener);
    isAsking = true;
    try {
      const [refusal] = await robot.send(command);
      if (refusal?.startsWith('error: ')) throw new Error(refusal.slice('error: '.length));
      while (robot.sight.isBusy && !robot.trouble) await sleep(50);
      return lines.join('\n');
    } finally {
      isAsking = false;
      robot.listeners.delete(listener);
    }
  }

  function printedBy(robot: Robot, command: string): Promise<string> {
    const printed = turn.then(() => listen(robot, command));
    turn = printed.catch(() => {});
    return printed;
  }

  return {
    printedBy,
    isAsking: () => isAsking,
    async fetchLog(recording) {
      if (!inputOf('auto-log').checked) return;
      // A mouse that has set off again, or never moved, has no log to give; the plot then stays empty.
      const opened = await printedBy(recording.robot!, 'mouse.log()')
        .then((text) => openFile('the flight recorder', text))
        .catch(() => undefined);
      recording.log = opened?.trace;
    },
  };
}
