import { areClosed } from '../../../../sim/worlds/bench-world.ts';
import { minus, size, type Vector } from '../../../../sim/worlds/plane.ts';
import { ARROWS, attempt, byId, changeDetector, onClick, onKey, setAttributes } from '../dom.ts';
import type { Panel } from '../panel.ts';
import type { Fleet } from '../robots/fleet.ts';
import type { Robot } from '../robots/robot.ts';
import { createPrizes } from './prizes.ts';
import { createRefusal } from './refusal.ts';
import { drawArm, layScene, placeOf, pointsOf, rigOf, tipOf } from './scene.ts';
import './panel.css';

const KEY_MM = 5;
const TRAIL_POINTS = 150;

export function createClawPanel(fleet: Fleet): Panel {
  const [panel, scene] = [byId('claw-panel'), byId('claw-scene')];
  const claw = (): Robot | undefined => fleet.find('claw');
  const [drawPrizes, refusal] = [createPrizes(claw), createRefusal(() => unit)];
  const [isOtherRobot, isOtherSight] = [changeDetector(), changeDetector()];
  let unit = 1;
  let trail: Vector[] = [];
  /** Where the claw will be, and whether closed, once it has done all that it was told. A key goes on from there. */
  let expected: { place?: Vector; isClosed?: boolean } = {};

  const moveLine = ({ x, y }: Vector): string => `claw.moveTo(${Math.round(x)}, ${Math.round(y)})`;

  function order(line: string, outcome: typeof expected): void {
    expected = { ...expected, ...outcome };
    attempt(() => claw()?.send(line));
  }

  const workJaws = (isClosed: boolean): void => order(isClosed ? 'claw.grab()' : 'claw.release()', { isClosed });

  function nudge(robot: Robot, [right, up]: number[], isHeld: boolean): void {
    const tip = tipOf(rigOf(robot), robot.sight);
    const from = expected.place ?? tip;
    // A key that is held must not run far ahead of the claw, which would go on after it is let go.
    if (isHeld && size(minus(from, tip)) >= 3 * KEY_MM) return;
    const place = (expected.place = { x: from.x + right * KEY_MM, y: from.y - up * KEY_MM });
    attempt(() => robot.steer('claw', moveLine(place), true));
  }

  fleet.greeters.add((robot) =>
    robot.listeners.add((line, isTyped) => {
      if (robot !== claw()) return;
      refusal.hear(robot, line, isTyped);
      if (line.startsWith('error')) expected = {};
    }),
  );
  onClick('fetch', () => order('claw.auto()', { place: undefined, isClosed: false }));
  onClick('claw-home', () => order('claw.home()', { place: undefined }));
  onClick('claw-grab', () => workJaws(true));
  onClick('claw-release', () => workJaws(false));
  scene.onclick = (click) => order(moveLine(placeOf(click)), { place: placeOf(click) });
  // After a click on a prize or on any button, the keys are the claw's. A button that was reached by Tab keeps Space.
  addEventListener('click', ({ detail }) => detail && !panel.hidden && scene.focus({ preventScroll: true }));
  onKey(panel, ({ key, repeat, target }) => {
    const [robot, step] = [claw(), ARROWS[key]];
    if (!robot || (!step && (key !== ' ' || target instanceof HTMLButtonElement))) return false;
    if (step) nudge(robot, step, repeat);
    else if (!repeat) workJaws(!(expected.isClosed ?? areClosed(robot.sight.angles.gripper, rigOf(robot).arm)));
    return true;
  });

  return {
    subject: () => claw() ?? 'claw',
    enter: () => void (expected = {}),
    draw() {
      const robot = fleet.want('claw');
      scene.classList.toggle('empty', !robot);
      drawPrizes(refusal.blockers());
      if (!robot) return;
      if (isOtherRobot(robot)) {
        [unit, trail, expected] = [layScene(rigOf(robot)), [], {}];
        refusal.clear();
      }
      if (robot.isSettled()) expected = {};
      if (!isOtherSight(robot.sight)) return;
      trail = [...trail.slice(1 - TRAIL_POINTS), tipOf(rigOf(robot), robot.sight)];
      setAttributes(byId('claw-trail'), { points: pointsOf(trail) });
      drawArm(rigOf(robot), robot.sight, unit);
    },
  };
}
