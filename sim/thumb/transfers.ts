// One test tells whether an access is inside the array or the stack, and aligned. `load` and `store` see to all others.
import { bits, CYCLES, MEMORY_AT, plain, STACK_AT, STACK_BYTES, type Instruction } from './instruction.ts';

/** A view of the array, or the stack, and the bytes in one of its elements. */
type View = [name: string, size: number];

const WORD: View = ['i32', 4];
const HALF: View = ['u16', 2];
const BYTE: View = ['u8', 1];
const STACK: View = ['stack', 4];

/** Leaves the offset in `i`. V8 is very slow at an index that lies outside a typed array, so none is ever tried. */
function isInside([name, size]: View, base: string, offset: number): string {
  const [start, end] = name === 'stack' ? [STACK_AT, STACK_BYTES] : [MEMORY_AT, 'size'];
  return `(i=${base}-${start - offset}|0)>>>0<${end}${size > 1 ? `&&!(i&${size - 1})` : ''}`;
}

const element = ([name, size]: View): string => `${name}[i>>${size >> 1}]`;

const read = (view: View, base: string, offset: number): string =>
  `(${isInside(view, base, offset)}?${element(view)}:load(${base}+${offset}|0,${view[1]}))`;

const write = (view: View, base: string, offset: number, from: string): string =>
  `if(${isInside(view, base, offset)})${element(view)}=${from};else store(${base}+${offset}|0,${view[1]},${from});`;

function transfer(loads: number, view: View, register: number, base: string, offset: number): Instruction {
  const text = loads ? `r${register}=${read(view, base, offset)};` : write(view, base, offset, `r${register}`);
  return plain(text, CYCLES.access);
}

export function byRegisterOffset(op: number): Instruction {
  const [register, base, kind] = [bits(op, 0, 3), `r${bits(op, 3, 3)}+r${bits(op, 6, 3)}`, bits(op, 9, 3)];
  if ((kind & 3) !== 3) return transfer(kind & 4, [WORD, HALF, BYTE][kind & 3], register, base, 0);
  const [view, spareBits] = kind & 4 ? [HALF, 16] : [BYTE, 24];
  return plain(`r${register}=${read(view, base, 0)}<<${spareBits}>>${spareBits};`, CYCLES.access);
}

export function byConstantOffset(op: number): Instruction {
  if (op >> 12 === 9) return transfer(op & 0x800, STACK, bits(op, 8, 3), 'r13', 4 * bits(op, 0, 8));
  const view = [WORD, BYTE, HALF][(op >> 12) - 6];
  return transfer(op & 0x800, view, bits(op, 0, 3), `r${bits(op, 3, 3)}`, view[1] * bits(op, 6, 5));
}

const listOf = (op: number): number[] => [0, 1, 2, 3, 4, 5, 6, 7].filter((register) => op & (1 << register));

/** The words lie from `t` up. */
function several(loads: number, view: View, registers: number[], before: string, after: string): Instruction {
  const each = registers.map((register, i) => transfer(loads, view, register, 't', 4 * i).text(0));
  return plain(before + each.join('') + after, CYCLES.access + CYCLES.furtherWord * (registers.length - 1));
}

export function loadOrStoreMany(op: number): Instruction {
  const [loads, base, registers] = [op & 0x800, bits(op, 8, 3), listOf(op)];
  const moveOn = loads && registers.includes(base) ? '' : `r${base}=t+${4 * registers.length}|0;`;
  return several(loads, WORD, registers, `t=r${base};`, moveOn);
}

export const moveStack = (bytes: number): string => `r13=r13+${bytes}|0;`;

export function pushOrPop(op: number): Instruction {
  const pops = op & 0x800;
  const registers = op & 0x100 ? [...listOf(op), pops ? 15 : 14] : listOf(op);
  const bytes = 4 * registers.length;
  if (!pops) return several(0, STACK, registers, `t=${moveStack(-bytes)}`, '');
  return { ...several(1, STACK, registers, 't=r13;', moveStack(bytes)), target: op & 0x100 ? 'r15' : undefined };
}
