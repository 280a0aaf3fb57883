import vm from 'node:vm';
import { instrument, priced } from '../../sim/cpu/instrument.ts';
import { installMeter } from '../../sim/cpu/meter.ts';
import type { Prices } from '../../sim/cpu/tally.ts';
import type { Host } from '../../sim/engines/engine.ts';

/** `image` is what the interpreter is given, if that is not the code itself. */
export interface Script {
  code: string;
  image?: string;
}

/** Scripts that run one after another on a bare interpreter. Only the last is counted. */
export interface Workload {
  name: string;
  scripts: Script[];
}

export interface Count {
  instructions: number;
  garbageBlocks: number;
}

/** Instruments a workload once, and returns what counts it at any prices. */
export function modelOf({ scripts }: Workload): (prices: Prices) => Count {
  const programs = scripts.map(({ code, image = code }) => instrument(code, { pretokenised: image !== code }));
  const scope = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  Object.assign(scope, { global: scope, atob, print() {}, E: { CRC32() {} } });
  return (prices) => {
    const count = { instructions: 0, garbageBlocks: 0 };
    const host: Host = (request, instructions, _, blocks) => {
      if (request === 'litter') count.garbageBlocks += blocks;
      return void (count.instructions = instructions);
    };
    const meter = installMeter(scope, host, host, prices, 1);
    for (const program of programs) {
      count.garbageBlocks = 0;
      vm.runInContext(priced(program, prices), scope);
      meter.tell('idle', 0, '', 0, 0);
    }
    return count;
  };
}
