import { createTurns } from '../../../link/turns.ts';
import { ARROWS, attempt, byId, inputOf, onKey } from '../dom.ts';
import type { Robot } from '../robots/robot.ts';

/** The line that is typed, with history and completion. `print` shows the choices. */
export function createPrompt(
  chosen: () => Robot | undefined,
  print: (line: string) => void,
  addressee: (line: string) => Promise<Robot>,
): void {
  const input = inputOf('prompt');
  const history: string[] = [];
  const inTurn = createTurns();
  let [recalled, draft] = [0, ''];

  async function completeWord(robot: Robot): Promise<void> {
    const line = input.value;
    const [names, word] = await robot.complete(line);
    if (!names.length || input.value !== line) return;
    let shared = names[0];
    while (!names.every((name) => name.startsWith(shared))) shared = shared.slice(0, -1);
    input.value += shared.slice(word.length);
    if (names.length > 1) print(names.join('  '));
  }

  byId('prompt-form').onsubmit = (event) => {
    event.preventDefault();
    attempt(() => {
      const line = input.value.trim();
      if (!line) return;
      if (line !== history.at(-1)) history.push(line);
      [input.value, recalled] = ['', history.length];
      // A line may wait for its robot to start, and the next must not overtake it.
      return inTurn(() => addressee(line)).then((robot) => robot.send(line));
    });
  };

  onKey(input, ({ key, shiftKey }) => {
    const [robot, back] = [chosen(), ARROWS[key]?.[1]];
    // Unless there is a word to finish, Tab moves on to the next control.
    if (key === 'Tab' && !shiftKey && robot && /[\w.]$/.test(input.value)) {
      attempt(() => completeWord(robot));
      return true;
    }
    if (!back) return false;
    if (recalled === history.length) draft = input.value;
    recalled = Math.max(0, Math.min(history.length, recalled - back));
    input.value = history[recalled] ?? draft;
    return true;
  });
}
