import { startMicrosecondCounter } from '../../hal/chips/nrf52/timer.ts';
import { createInterrupt, tryInterrupt, type Interrupt, type TrialResult } from '../core/interrupt.ts';
import type { Robot } from '../core/robot.ts';
import { features } from './baked.ts';
import type { WiredCore } from './wire-core.ts';

export interface InterruptSettings {
  periodMs: number;
  /** Where the core's `InterruptClock` counts its interrupts. */
  clockWord: number;
  beforeStart(): void;
  afterStop(): void;
}

export function wireInterrupt(
  robot: Robot,
  code: WiredCore,
  words: Int32Array,
  settings: InterruptSettings,
): Interrupt {
  if (features.family === 'nrf52') startMicrosecondCounter();
  const startTimer = () => {
    settings.beforeStart();
    const cancel = code.every!(settings.periodMs, words);
    return () => {
      cancel();
      settings.afterStop();
    };
  };
  const interrupt = createInterrupt(startTimer, () => words[settings.clockWord], robot.shutdown);
  if (code.every)
    robot.prompt.forTools.verify = (done: (result: TrialResult) => void) =>
      tryInterrupt(robot, interrupt, words, settings.clockWord, done);
  return interrupt;
}
