import { FASTEST_THUMB } from '../kernels/fastest.thumb.ts';
import { FLOOD_THUMB } from '../kernels/flood.thumb.ts';
import { drillMaze } from '../maze/drill.ts';
import type { MemorySettings } from '../mouse/memory.ts';
import { features } from './baked.ts';
import type { MouseConfig } from './config.ts';
import { tryKernel } from './wire-kernels.ts';

/** A list of numbers takes three times the RAM of a typed array. */
export function wireMaze(rig: MouseConfig, failed: string[]): MemorySettings {
  const dynamics = new Int32Array(rig.dynamics);
  const mazeBytes = rig.mazeBytes;
  if (!features.kernels) return { dynamics, mazeBytes };
  const floodKernel = tryKernel(
    'flood',
    FLOOD_THUMB,
    (kernel) => drillMaze({ floodKernel: kernel }) === rig.floodAnswer,
    failed,
  );
  const fastestKernel = tryKernel(
    'route',
    FASTEST_THUMB,
    (kernel) => drillMaze({ floodKernel, fastestKernel: kernel }, dynamics) === rig.routeAnswer,
    failed,
  );
  return { dynamics, mazeBytes, floodKernel, fastestKernel };
}
