import { CODE_AT, MEMORY_AT, STACK_AT, STACK_BYTES } from './instruction.ts';
import { translate, type Translation } from './translate.ts';

/** Over half a second of a Pico. */
const MOST_CYCLES = 50_000_000;
const CALLER = 0x08000001;
const SAVED = [4, 5, 6, 7, 8, 9, 10, 11];

/** What would crash a board, or corrupt it unseen. */
export class KernelFault extends Error {}

export interface ThumbKernel {
  /** Calls offset 0, with the memory's address and these numbers. */
  run(memory: Int32Array, method: number, a?: number, b?: number): number;
  /** Calls offset 2, as a task of Espruino's timer. */
  interrupt(memory: Int32Array): void;
  /** What the last run took on a Cortex-M4, at most. */
  cycles: number;
}

/** The chip's registers, which are words. */
export interface Bus {
  peek32(address: number): number;
  poke32(address: number, value: number): void;
}

type Body = (i32: Int32Array, u16: Uint16Array, u8: Uint8Array, entry: number, ...registers: number[]) => number;

/** Where a Cortex-M has its peripherals. */
const isRegister = (address: number, size: number): boolean => size === 4 && address >>> 30 > 0 && !(address & 3);

const litter = (register: number): number => 0x0badf00d + register;

function fault(what: string): never {
  throw new KernelFault(`a kernel ${what}`);
}

function littleEndian(bytes: Uint8Array, offset: number, size: number): number {
  let value = 0;
  for (let i = 0; i < size; i++) value |= bytes[offset + i] << (8 * i);
  return value;
}

const STATE = [...Array.from({ length: 16 }, (_, register) => `r${register}`), 'z', 'c', 'v', 'cycles'];

/** It runs until the code jumps to a block of another part, and returns that block. */
function partOf(cases: string): string {
  const used = [...STATE.entries()].filter(
    ([, name]) => name === 'cycles' || new RegExp(`\\b${name}\\b`).test(cases),
  );
  return `(i32, u16, u8, block) => {
  let ${used.map(([at, name]) => `${name}=state[${at}]`)},t=0,i=0,size=u8.length;
  run: for (;;) {
    if (cycles > ${MOST_CYCLES}) fault('is in an endless loop');
    switch (block) {${cases}default:break run;}
  }
  ${used.map(([at, name]) => `state[${at}]=${name};`).join('')}
  return block;
}`;
}

function sourceOf({ parts, partByBlock }: Translation): string {
  const top = STACK_AT + STACK_BYTES;
  const first = STATE.map((_, at) => (at === 13 ? top : at === 14 ? CALLER : at < 16 ? litter(at) : 0));
  return `const state = new Int32Array(${STATE.length}), first = Int32Array.of(${first});
const parts = [${parts.map(partOf)}], partAt = [${partByBlock}].map((part) => parts[part]);
return (i32, u16, u8, entry, r0, r1, r2, r3) => {
  for (let i = 4; i < ${STATE.length}; i++) state[i] = first[i];
  state[0] = r0;
  state[1] = r1;
  state[2] = r2;
  state[3] = r3;
  for (let block = entry; block >= 0;) block = partAt[block](i32, u16, u8, block);
  if (${[13, ...SAVED].map((register) => `state[${register}]!==first[${register}]`).join('||')})
    fault("did not restore its caller's registers");
  kernel.cycles = state[${STATE.indexOf('cycles')}];
  return state[0];
}`;
}

/** Translates ARMv6-M code to JavaScript that may touch only its array, its stack and the bus, and read itself. */
export function loadThumb(bytes: string, bus?: Bus): ThumbKernel {
  const code = Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  const translation = translate(new DataView(code.buffer), [0, 2]);
  const blocksByOffset = new Int16Array(code.length + 2);
  for (const [address, block] of translation.blocksByAddress) blocksByOffset[address - CODE_AT] = block;
  const stack = new Int32Array(STACK_BYTES / 4).fill(litter(13));
  const stackBytes = new Uint8Array(stack.buffer);
  let views: [Int32Array, Uint16Array, Uint8Array] | undefined;

  const holds = (area: Uint8Array, offset: number, size: number): boolean =>
    offset >= 0 && offset + size <= area.length && offset % size === 0;

  function stray(verb: string, address: number, size: number): never {
    if (address % size) fault(`${verb} ${size} bytes at an address that is not aligned`);
    if (Math.abs(address - STACK_AT) < 0x10000) fault(`${verb} outside its ${STACK_BYTES} bytes of stack`);
    fault(`${verb} at byte ${address - MEMORY_AT} of an array of ${views![2].length}`);
  }

  function enter(memory: Int32Array, entry: number, r0: number, r1: number, r2: number, r3: number): number {
    if (views?.[0] !== memory) {
      const { buffer, byteOffset, length } = memory;
      views = [
        memory,
        new Uint16Array(buffer, byteOffset, 2 * length),
        new Uint8Array(buffer, byteOffset, 4 * length),
      ];
    }
    return body(views[0], views[1], views[2], entry, r0, r1, r2, r3);
  }

  const kernel: ThumbKernel = {
    cycles: 0,
    run: (memory, method, a = 0, b = 0) => enter(memory, 0, MEMORY_AT, method, a, b),
    interrupt: (memory) => void enter(memory, 1, litter(0), litter(1), MEMORY_AT, litter(3)),
  };
  const scope = {
    kernel,
    stack,
    fault,
    imul: Math.imul,
    load(address: number, size: number): number {
      if (holds(code, address - CODE_AT, size)) return littleEndian(code, address - CODE_AT, size);
      if (holds(stackBytes, address - STACK_AT, size)) return littleEndian(stackBytes, address - STACK_AT, size);
      if (bus && isRegister(address, size)) return bus.peek32(address >>> 0) | 0;
      return stray('read', address, size);
    },
    store(address: number, size: number, value: number): void {
      if (bus && isRegister(address, size)) return bus.poke32(address >>> 0, value);
      if (!holds(stackBytes, address - STACK_AT, size)) stray('wrote', address, size);
      for (let i = 0; i < size; i++) stackBytes[address - STACK_AT + i] = value >> (8 * i);
    },
    blockAt: (address: number) =>
      address === CALLER ? -1 : blocksByOffset[address - CODE_AT] || fault('jumped to where no call returns'),
    badInstruction: (at: number) => fault(`has no instruction that it may use at byte ${at}`),
  };
  const body = new Function(...Object.keys(scope), sourceOf(translation))(...Object.values(scope)) as Body;
  return kernel;
}
