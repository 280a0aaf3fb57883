import { attempt, byId, changeDetector, element, inputOf, onClick, setText } from '../dom.ts';
import type { Sight } from '../../protocol.ts';

/** Poses and sequences by name. Returns what draws them. */
export function createTeaching(order: (line: string) => unknown): (sight: Sight) => void {
  const isOtherList = changeDetector();
  let taken: string[] = [];
  let recording: string | undefined;

  const named = (command: string, name: string): unknown => order(`arm.${command}(${JSON.stringify(name)})`);

  /** The firmware would replace what has that name. */
  function newName(): string {
    const name = inputOf('lesson').value;
    if (name === recording) throw new Error(`${name} is being recorded; give the pose another name`);
    if (taken.includes(name)) throw new Error(`${name} is taught already; choose another name, or Forget it first`);
    return name;
  }

  function rowOf(name: string): HTMLElement {
    const button = (label: string, command: string): HTMLElement =>
      element(
        'button',
        { ariaLabel: `${label} ${name}`, onclick: () => attempt(() => named(command, name)) },
        label,
      );
    return element(
      'li',
      { className: 'row' },
      element('span', {}, name),
      button('Play', 'play'),
      button('Forget', 'forget'),
    );
  }

  onClick('teach', () => named('teach', newName()));
  onClick('record', () => (recording ? order('arm.save()') : named('record', newName())));
  return ({ status, taught = [] }) => {
    [taken, recording] = [taught, /; recording ([^;]+)/.exec(status)?.[1]];
    setText(byId('record'), recording ? 'Save' : 'Record');
    byId('record').classList.toggle('primary', !!recording);
    if (isOtherList(...taught)) byId('taught').replaceChildren(...taught.map(rowOf));
  };
}
