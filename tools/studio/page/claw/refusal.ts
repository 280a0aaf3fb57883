import type { ClawRig } from '../../../../board-profiles/rig-schema.ts';
import type { Vector } from '../../../../sim/worlds/plane.ts';
import { byId, setText } from '../dom.ts';
import type { Robot } from '../robots/robot.ts';
import { blockageOf, namesOf, prizeNear, type Blockage, type Blocker } from './blockers.ts';
import { drawGhost, drawRefusal, poseOf, tipOf } from './scene.ts';

/** The move that the claw last refused, and what blocks it. */
export interface Refusal {
  hear(robot: Robot, line: string, isTyped: boolean): void;
  clear(): void;
  blockers(): Blocker[];
}

const REFUSAL = 'error: claw: ';

function blockageOnWay(robot: Robot, to: Vector): Blockage | undefined {
  const [rig, prizes] = [robot.rig as ClawRig, robot.sight.prizes ?? []];
  const held = prizes.findIndex(({ result }) => result === 'in the claw');
  return blockageOf(rig, prizes, poseOf(robot.sight), to, held < 0 ? prizeNear(rig, prizes, to) : held);
}

/** `unit` sizes the marks. */
export function createRefusal(unit: () => number): Refusal {
  /** For each command that awaits its verdict, the place that it names, if any. Verdicts come in order. */
  let awaited: (Vector | undefined)[] = [];
  let blockers: Blocker[] = [];

  function show(robot?: Robot, reason = '', to?: Vector): void {
    const rig = robot?.rig as ClawRig;
    const blockage = robot && to && reason.startsWith('blocked') ? blockageOnWay(robot, to) : undefined;
    blockers = blockage?.blockers ?? [];
    drawRefusal(robot && to && [tipOf(rig, robot.sight), to], unit());
    drawGhost(rig, blockage?.pose);
    byId('claw-box').classList.toggle('blocking', blockers.includes('box'));
    setText(byId('claw-refusal'), reason && `Refused: ${blockage ? `blocked by ${namesOf(blockers)}` : reason}`);
  }

  return {
    hear(robot, line, isTyped) {
      if (isTyped) {
        const [, x, y] = /^claw\.moveTo\(([-\d.]+), *([-\d.]+)\)$/.exec(line) ?? [];
        if (!robot.sight.isBusy) awaited = [];
        if (line.startsWith('claw.')) awaited.push(x ? { x: Number(x), y: Number(y) } : undefined);
        return show();
      }
      const to = /^(ok|error)/.test(line) ? awaited.shift() : undefined;
      if (line.startsWith(REFUSAL)) show(robot, line.slice(REFUSAL.length), to);
    },
    clear: () => show(),
    blockers: () => blockers,
  };
}
