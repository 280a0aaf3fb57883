import { CODE_AT, MEMORY_AT, STACK_AT } from './instruction.ts';
import { translate } from './translate.ts';

/** Espruino stops a script that has under 512 bytes of stack left, and interrupts need their share of those. */
export const STACK_BYTES = 256;
/** Over half a second of a Pico. */
const MOST_CYCLES = 50_000_000;
const CALLER = 0x08000001;
const SAVED = [4, 5, 6, 7, 8, 9, 10, 11];

/** What would crash a board, or corrupt it unseen. */
export class KernelFault extends Error {}

export interface ThumbKernel {
  run(memory: Int32Array, argument: number): number;
  /** What the last run took on a Cortex-M4, at most. */
  cycles: number;
}

type Body = (i32: Int32Array, u16: Uint16Array, u8: Uint8Array, argument: number) => number;

const litter = (register: number): number => 0x0badf00d + register;

function fault(what: string): never {
  throw new KernelFault(`a kernel ${what}`);
}

function sourceOf(cases: string): string {
  const others = [2, 3, ...SAVED, 12, 15].map((register) => `r${register}=${litter(register)}`);
  const top = STACK_AT + STACK_BYTES;
  return `return (i32, u16, u8, argument) => {
  let r0=${MEMORY_AT},r1=argument|0,r13=${top},r14=${CALLER},${others},z=0,c=0,v=0,t=0,i=0,block=0,cycles=0;
  while (block >= 0) {
    if (cycles > ${MOST_CYCLES}) fault('is in an endless loop');
    switch (block) {${cases}}
  }
  if (r13!==${top}${SAVED.map((register) => `||r${register}!==${litter(register)}`).join('')})
    fault("did not restore its caller's registers");
  kernel.cycles = cycles;
  return r0;
}`;
}

/** Translates ARMv6-M code to JavaScript that may touch only its array and its stack, and read itself. */
export function loadThumb(bytes: string): ThumbKernel {
  const code = Buffer.from(bytes, 'latin1');
  const { cases, blocksByAddress } = translate(code);
  const stack = new Int32Array(STACK_BYTES / 4).fill(litter(13));
  const stackBytes = Buffer.from(stack.buffer);
  let views: [Int32Array, Uint16Array, Uint8Array] | undefined;

  const holds = (area: Buffer, offset: number, size: number): boolean =>
    offset >= 0 && offset + size <= area.length && offset % size === 0;

  function stray(verb: string, address: number, size: number): never {
    if (address % size) fault(`${verb} ${size} bytes at an address that is not aligned`);
    if (Math.abs(address - STACK_AT) < 0x10000) fault(`${verb} outside its ${STACK_BYTES} bytes of stack`);
    fault(`${verb} at byte ${address - MEMORY_AT} of an array of ${views![2].length}`);
  }

  const kernel: ThumbKernel = {
    cycles: 0,
    run(memory, argument) {
      if (views?.[0] !== memory) {
        const { buffer, byteOffset, length } = memory;
        views = [
          memory,
          new Uint16Array(buffer, byteOffset, 2 * length),
          new Uint8Array(buffer, byteOffset, 4 * length),
        ];
      }
      return body(views[0], views[1], views[2], argument);
    },
  };
  const scope = {
    kernel,
    stack,
    fault,
    imul: Math.imul,
    load(address: number, size: number): number {
      if (holds(code, address - CODE_AT, size)) return code.readUIntLE(address - CODE_AT, size) | 0;
      if (holds(stackBytes, address - STACK_AT, size)) return stackBytes.readUIntLE(address - STACK_AT, size) | 0;
      return stray('read', address, size);
    },
    store(address: number, size: number, value: number): void {
      if (!holds(stackBytes, address - STACK_AT, size)) stray('wrote', address, size);
      for (let i = 0; i < size; i++) stackBytes[address - STACK_AT + i] = value >> (8 * i);
    },
    blockAt: (address: number) =>
      address === CALLER ? -1 : (blocksByAddress.get(address) ?? fault('jumped to where no call returns')),
    badInstruction: (at: number) => fault(`has no instruction that it may use at byte ${at}`),
  };
  const body = new Function(...Object.keys(scope), sourceOf(cases))(...Object.values(scope)) as Body;
  return kernel;
}
