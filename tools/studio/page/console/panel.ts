import { PANELS } from '../../protocol.ts';
import { offerBackups } from '../backups.ts';
import { attempt, byId, changeDetector, onClick } from '../dom.ts';
import type { Panel } from '../panel.ts';
import type { Fleet, Slot } from '../robots/fleet.ts';
import type { Robot } from '../robots/robot.ts';
import { erasing, toEarlier } from '../robots/storage.ts';
import { createSliders, type Sliders } from '../sliders.ts';
import { createAlarms } from './alarms.ts';
import { createLog } from './log.ts';
import { createPrompt } from './prompt.ts';
import './panel.css';

/** `lastSubject` is the robot of the panel that was shown before. */
export function createConsolePanel(fleet: Fleet, lastSubject: () => Robot | Slot | undefined): Panel {
  const picker = byId<HTMLSelectElement>('console-robot');
  const [log, noteAlarms] = [createLog(), createAlarms()];
  const [isOtherRobot, isOtherBoard] = [changeDetector(), changeDetector()];
  let sliders: Sliders | undefined;

  const slot = (): Slot => picker.value as Slot;
  const isOnBoard = (): boolean => picker.value === 'board';
  const chosen = (): Robot | undefined => (isOnBoard() ? fleet.board : fleet.want(slot()));

  /** Among simulations, a line that names what the chosen one lacks goes to the one that has it. */
  async function addressee(line: string): Promise<Robot> {
    if (isOnBoard()) return fleet.board!;
    const robot = await fleet.ready(slot());
    const named = Object.keys(PANELS).find((kind) => line.startsWith(`${kind}.`));
    if (!named || named === slot() || fleet.board || (await robot.has(named))) return robot;
    picker.value = named;
    return fleet.ready(slot());
  }

  function offerBoard(): void {
    picker.querySelector<HTMLOptionElement>('[value=board]')!.disabled = !fleet.board;
    if (fleet.board) picker.value = 'board';
    else if (isOnBoard()) picker.value = 'servos';
    for (const option of picker.options) option.hidden = fleet.isBoards(option.value);
  }

  fleet.greeters.add((robot) => robot.listeners.add((line, isTyped) => log.print(robot.name, line, isTyped)));
  createPrompt(chosen, (line) => log.print(picker.value, line, false), addressee);
  byId('prompt-form').addEventListener('submit', log.follow);
  onClick('restart', () => fleet.start(slot()));
  onClick('storage-erase', () => fleet.start(slot(), { change: erasing }));
  onClick('storage-earlier', () => fleet.start(slot(), { change: toEarlier }));
  offerBackups('storage', fleet, slot);

  return {
    subject: () => chosen() ?? slot(),
    enter() {
      const last = lastSubject();
      // Only a person's choice takes the console off a board.
      if (fleet.board) picker.value = 'board';
      else if (last) picker.value = typeof last === 'string' ? last : last.name;
      log.follow();
    },
    pass() {
      noteAlarms(fleet.robots());
      if (isOtherBoard(fleet.board)) offerBoard();
    },
    draw() {
      const robot = chosen();
      if (isOtherRobot(robot)) {
        const move = (name: string, deg: number): void =>
          attempt(() => robot!.steer(name, `servos${member(name)}.to(${deg})`));
        sliders = createSliders(byId('servos'), robot?.servos ?? [], move);
        byId('servos').parentElement!.hidden = !robot?.servos.length;
      }
      for (const id of ['restart', 'storage']) byId(id).hidden = isOnBoard();
      byId('alarms').classList.toggle('of-board', isOnBoard());
      if (robot) sliders!.show(robot.sight.angles, robot.sight.isBusy);
      log.draw(picker.value);
    },
  };
}

/** A board may call a servo anything. */
const member = (name: string): string => (/^[A-Za-z_]\w*$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`);
