import { loadKernel } from '../../hal/espruino/native.ts';
import type { Kernel } from '../../hal/ports/native.ts';

/**
 * The kernel, if it loads and gives a known answer. Otherwise its name joins `failed`, for `status()` to show.
 * Write `(features.kernels && tryKernel(…)) || createTwin()`, so that the bytes drop out where they cannot run.
 */
export function tryKernel(
  name: string,
  bytes: string,
  isRight: (kernel: Kernel) => boolean,
  failed: string[],
): Kernel | undefined {
  try {
    const kernel = loadKernel(bytes);
    if (isRight(kernel)) return kernel;
  } catch {
    // This build of Espruino has no native calls, or no room for the code.
  }
  failed.push(name);
}
