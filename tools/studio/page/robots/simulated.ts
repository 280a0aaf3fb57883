import { Stuck, STUCK_MS } from '../../../../sim/engines/stuck.ts';
import { STOP } from '../../../../sim/own-names.ts';
import type { Answer, Call, Files, Report, Setup } from '../../protocol.ts';
import type { Driver } from './robot.ts';

/** A virtual board in a worker of its own. An endless loop resets it, and it keeps its Storage. */
export async function startSimulation(setup: Setup, onStored: (files: Files) => void): Promise<Driver> {
  let worker: Worker;
  let { files } = setup;
  let drivenS = 0;
  let isStopWanted = false;
  let abandon: (reason: Error) => void;
  const news: string[] = [];

  function call<T>(message: Call): Promise<T> {
    let timer: ReturnType<typeof setTimeout>;
    return new Promise<T>((resolve, reject) => {
      abandon = reject;
      timer = setTimeout(
        () => reject(new Stuck(`the program was stuck in a loop for ${STUCK_MS / 1000} s`)),
        STUCK_MS,
      );
      worker.onerror = () => reject(new Error('the simulator did not start; is `clawmouse studio` still running?'));
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if ('error' in data) return reject(data.isStuck ? new Stuck(data.error) : new Error(data.error));
        if (JSON.stringify(data.files) !== JSON.stringify(files)) onStored(data.files);
        files = data.files;
        resolve(data.value as T);
      };
      worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }

  async function boot(before?: Setup['before']): Promise<void> {
    worker = new Worker('/worker.js');
    await call({ method: 'start', argument: { ...setup, files, before } }).catch((error: unknown) => {
      worker.terminate();
      throw error;
    });
  }

  /** `instead` gives the answer of a call that never ended. */
  async function watched<T>(message: Call, instead: () => Promise<T>): Promise<T> {
    try {
      // A simulation stands still between calls, so the next is soon enough.
      if (isStopWanted) {
        isStopWanted = false;
        news.push(...(await call<string[]>({ method: 'run', argument: STOP })));
      }
      return await call<T>(message);
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      worker.terminate();
      news.push(`error: ${error.message}`, '[sim] the watchdog reset the board');
      await boot({ drivenS });
      return instead();
    }
  }

  const typing = (method: 'run' | 'peek') => (argument: string) =>
    watched<string[]>({ method, argument }, () => Promise.resolve([]));

  await boot();
  return {
    isSimulated: true,
    files: () => files,
    run: typing('run'),
    peek: typing('peek'),
    async look(argument) {
      const report = await watched<Report>({ method: 'look', argument }, () =>
        call({ method: 'look', argument: 0 }),
      );
      drivenS = report.driven?.poses.at(-1)?.[0] ?? drivenS;
      return { ...report, printed: [...news.splice(0), ...report.printed] };
    },
    stop: () => void (isStopWanted = true),
    close() {
      worker.terminate();
      abandon(new Error('it has been shut down'));
      return Promise.resolve();
    },
  };
}
