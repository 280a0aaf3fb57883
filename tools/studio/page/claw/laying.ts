import { createTurns } from '../../../link/turns.ts';
import type { Layout, Prize } from '../../protocol.ts';
import { inputOf, notify, onClick } from '../dom.ts';
import { download, keep, kept, onChosenFiles } from '../keep.ts';
import type { Robot } from '../robots/robot.ts';
import { openScene } from '../server.ts';
import type { Circles } from './blockers.ts';
import { newPrize, sceneText } from './layout.ts';
import { poseOf, rigOf } from './scene.ts';

type Edit = (prizes: Prize[], robot: Robot) => Circles;

/** Changes to the prizes, and the way back from each. */
export interface Laying {
  /** One at a time, each to what the last left. Prizes that are nowhere go, and `onLaid` is told which stay. False if the robot refuses. */
  change(edit: Edit): Promise<boolean>;
  isChanging(): boolean;
  /** Call for each frame. */
  watch(): void;
}

const EARLIER = 'earlier-layouts';
const MOST_EARLIER = 100;

const layoutOf = (prizes: Circles): Layout =>
  prizes.flatMap(({ at, radius }) => (at ? { at: [+at[0].toFixed(1), +at[1].toFixed(1)], radius } : []));

export function createLaying(claw: () => Robot | undefined, onLaid: (stays: boolean[]) => void): Laying {
  let earlier: Layout[] = [];
  /** As it was laid, before the claw took any away. */
  let laid: Layout = [];
  let isChanging = false;
  const inTurn = createTurns();
  void inTurn(async () => (earlier = (await kept<Layout[]>(EARLIER)) ?? []));

  async function lay(edit: Edit, isUndo: boolean): Promise<boolean> {
    const robot = claw();
    if (!robot) throw new Error('the claw has not started yet');
    const [before, prizes] = [laid, edit(robot.sight.prizes ?? [], robot)];
    isChanging = true;
    const [reply] = await robot
      .send(`claw.setPrizes(${JSON.stringify(layoutOf(prizes))})`)
      .finally(() => (isChanging = false));
    if (reply !== 'ok') return false;
    onLaid(prizes.map(({ at }) => !!at));
    laid = layoutOf(prizes);
    earlier = isUndo ? earlier.slice(0, -1) : [...earlier, before].slice(-MOST_EARLIER);
    keep(EARLIER, earlier);
    return true;
  }

  const change = (edit: Edit, isUndo = false): Promise<boolean> => inTurn(() => lay(edit, isUndo));

  onClick('refill', () => change((_, robot) => rigOf(robot).prizes));
  onClick('add-prize', () =>
    change((prizes, robot) => [...prizes, newPrize(rigOf(robot), prizes, poseOf(robot.sight))]),
  );
  onClick('prizes-undo', () => change((prizes) => earlier.at(-1) ?? prizes, true));
  onClick('prizes-save', () => claw() && download('prizes.json', sceneText(rigOf(claw()!), laid)));
  onChosenFiles('prizes-open', 'prizes-file', async ([file]) => {
    const prizes = await openScene(file);
    if (await change(() => prizes)) notify(`laid the prizes of ${file.name}; the box and the arm stay the rig's`);
  });

  return {
    change,
    isChanging: () => isChanging,
    watch() {
      const prizes = claw()?.sight.prizes;
      if (!isChanging && prizes?.every(({ result }) => result === 'not tried')) laid = layoutOf(prizes);
      inputOf('prizes-undo').disabled = !earlier.length;
    },
  };
}
