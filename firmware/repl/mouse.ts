import { refuse, type Outcome } from '../../hal/ports/outcome.ts';
import type { Worker } from '../core/jobs.ts';
import type { Robot } from '../core/robot.ts';
import { mapLine } from '../maze/map-text.ts';
import { SPIN_DEG, STRAIGHT_MM, type Calibration } from '../mouse/calibration.ts';
import type { Memory } from '../mouse/memory.ts';
import type { Mouse } from '../mouse/mouse.ts';
import type { Recorder } from '../mouse/recorder.ts';
import { EYE_NAMES, readEye, type Eyes } from '../mouse/walls.ts';
import { move, reply, withSummary } from './reply.ts';

export interface MouseParts {
  mouse: Mouse;
  eyes: Eyes;
  memory: Memory;
  calibration: Calibration;
  recorder: Recorder;
  /** The mouse's own, so that it is busy while it prints. */
  worker: Worker;
}

export function calibrateSensors(robot: Robot, { mouse, calibration }: MouseParts): Outcome {
  return mouse.blindly((then) =>
    calibration.sensors((outcome) => {
      then(outcome.ok ? 'calibrated' : 'not calibrated');
      if (!outcome.ok) reply(robot, 'mouse', outcome);
    }),
  );
}

export function forgetMap({ mouse, memory }: MouseParts): Outcome {
  return mouse.ifIdle(() => {
    memory.forget();
    mouse.reset();
  });
}

export function exposeMouse(robot: Robot, parts: MouseParts): void {
  const { mouse, eyes, memory, calibration, recorder, worker } = parts;
  const print = robot.prompt.print;

  /** A line in each piece of work, since a slow console would outlast the watchdog. */
  function printAll(lineAt: (index: number) => string | undefined): void {
    let index = 0;
    const outcome = mouse.ifIdle(() =>
      worker.start(function next() {
        const line = lineAt(index++);
        if (line) print(line);
        return line ? next : undefined;
      }),
    );
    if (!outcome.ok) reply(robot, 'mouse', outcome);
  }

  function calibrate(run?: string, measure?: number): Outcome {
    const isSpin = run === 'spin';
    if (run === undefined) return calibrateSensors(robot, parts);
    if (!isSpin && run !== 'straight') return refuse('give nothing, "straight" or "spin"');
    if (measure !== undefined)
      return mouse.ifIdle(() => (isSpin ? calibration.turnedDeg : calibration.droveMm)(measure));
    return mouse.blindly((then) =>
      (isSpin ? calibration.spin : calibration.straight)(() => {
        then('idle');
        const meant = isSpin ? `turn ${SPIN_DEG} degrees` : `drive ${STRAIGHT_MM} mm`;
        print(`it meant to ${meant}; type mouse.calibrate("${run}", what you measure)`);
      }),
    );
  }

  const commands = {
    run: (seconds?: number) => move(robot, 'mouse', () => mouse.run(seconds)),
    sprint: () => move(robot, 'mouse', mouse.sprint),
    goTo: (x: number, y: number) => move(robot, 'mouse', () => mouse.goTo(x, y)),
    maze: (width: number, height: number, goals?: number[][]) =>
      reply(
        robot,
        'mouse',
        mouse.ifIdle(() => {
          const outcome = memory.setMaze(width, height, goals);
          if (outcome.ok) mouse.reset();
          return outcome;
        }),
      ),
    forget: () => reply(robot, 'mouse', forgetMap(parts)),
    strategy: (name: string, options?: object) => reply(robot, 'mouse', mouse.setMethod(name, options)),
    calibrate: (run?: string, measure?: number) => move(robot, 'mouse', () => calibrate(run, measure)),
    sensors: () =>
      print(eyes.map((eye, i) => `${EYE_NAMES[i]} ${mouse.isBusy() ? eye.mm : readEye(eye)}`).join(', ') + ' mm'),
    map: () => printAll((index) => mapLine(memory.work, index)),
    log: () => printAll(recorder.line),
  };
  robot.prompt.expose('mouse', withSummary({ commands: Object.keys(commands).join(' ') }, commands));
  robot.help.push(
    'mouse.run(seconds?) .sprint() .goTo(x, y) .sensors() .calibrate("straight"|"spin"?) .map() .log() .forget()',
    'mouse.maze(width, height, [[x, y], ...]?) .strategy(name, {...}?)',
  );
}
