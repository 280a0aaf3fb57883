// A core's WebAssembly, from which its Thumb code was made. It is several times quicker than translating the Thumb.
import { checksumOf } from '../checksum.ts';
import type { Bus } from '../thumb/machine.ts';
import type { Runner } from './runner.ts';
import { WASM_BUILDS } from './wasm-builds.ts';

/** Node's types leave these to the browser's. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Memory: new (limits: { initial: number }) => { buffer: ArrayBuffer };
  Instance: new (module: object, imports: object) => { exports: Record<string, (...args: number[]) => number> };
};

const PAGES = 4;
/** Memory lies at address 0 here. */
const isOwn = (address: number): boolean => address >= 0 && address < PAGES << 16;

/** Nothing, for bytes that are not those of one of the project's cores. */
export function loadWasm(thumb: string, bus: Bus): Runner | undefined {
  const crc = checksumOf(thumb);
  const build = WASM_BUILDS.find(({ thumbCrc }) => thumbCrc === crc);
  if (!build) return undefined;
  const memory = new WebAssembly.Memory({ initial: PAGES });
  const heap = new Int32Array(memory.buffer);
  const chip = {
    peek32: (address: number) => (isOwn(address) ? heap[address >> 2] : bus.peek32(address >>> 0)),
    poke32: (address: number, value: number) => bus.poke32(address >>> 0, value),
  };
  const bytes = Uint8Array.from(atob(build.wasm), (byte) => byte.charCodeAt(0));
  const { call, interrupt } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory }, chip })
    .exports;
  return {
    address: 0,
    cycles: 0,
    place(words) {
      heap.set(words);
      return heap.subarray(0, words.length);
    },
    run: (_, method, a, b) => call(0, method, a, b),
    interrupt: () => interrupt(0),
  };
}
