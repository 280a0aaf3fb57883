import type { Kernel } from '../ports/native.ts';

declare const E: {
  nativeCall(offset: number, signature: string, code: string): (address: number, argument: number) => number;
  getAddressOf(array: Int32Array, ofData: number): number;
  toFlatString(data: string): string | undefined;
};

/** Espruino scatters an array of a few bytes, and any for which it has no gap long enough. */
function notFlat(): never {
  throw new Error('a kernel needs RAM in one piece');
}

/** Runs Thumb code from its first byte. Espruino can move an array, so its address is taken on every call. */
export function loadKernel(bytes: string): Kernel {
  const native = E.nativeCall(1, 'int(int,int)', E.toFlatString(bytes) || notFlat());
  const addressOf = E.getAddressOf;
  return (array, argument) => native(addressOf(array, 1) || notFlat(), argument);
}
