// What a mouse prints when it is asked: its map and its flight recorder.
import { sleep } from '../../../link/line.ts';
import { createTurns } from '../../../link/turns.ts';
import type { Robot } from '../robots/robot.ts';

export interface Asking {
  /** The lines of a command that prints until the mouse is idle again. */
  printedBy(robot: Robot, command: string): Promise<string>;
  /** Whether the mouse is busy only with that. */
  isAsking(): boolean;
}

export function createAsking(): Asking {
  const inTurn = createTurns();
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

  return { printedBy: (robot, command) => inTurn(() => listen(robot, command)), isAsking: () => isAsking };
}
