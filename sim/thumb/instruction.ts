/** The flags, as bits of a mask. ARMv6-M always sets N and Z together. */
export const NZ = 1;
export const C = 2;
export const V = 4;

/**
 * One instruction as JavaScript. Registers are `r0` to `r14`, as signed integers. `z` is the result that gives N and
 * Z, `c` is 0 or 1, V is the sign of `v`, and `t` is scratch.
 */
export interface Instruction {
  /** Its text, which need set only the flags that are `wanted`. */
  text(wanted: number): string;
  cycles: number;
  reads?: number;
  writes?: number;
  /** Four bytes long; it leaves a return address. */
  calls?: boolean;
  /** Where it goes if `when` holds, or always: an offset in the code, or the text of an address. */
  target?: number | string;
  when?: string;
}

/** Where things lie. The array is lowest, so an access to the others is an index past its end. */
export const MEMORY_AT = 0x20001000;
export const STACK_AT = 0x20400000;
/** Espruino stops a script that has under 512 bytes of stack left, and interrupts need their share of those. */
export const STACK_BYTES = 256;
export const CODE_AT = 0x20800000;

/**
 * A Cortex-M4's longest timings, by its technical reference manual: no two loads overlap, and a branch refills the
 * whole pipeline. An access takes a cycle more than that, since code in RAM is fetched over the same bus.
 */
export const CYCLES = { sum: 1, access: 3, furtherWord: 1, refill: 3 };

export const bits = (word: number, lowest: number, count: number): number => (word >> lowest) & ((1 << count) - 1);
export const signed = (value: number, count: number): number => (value << (32 - count)) >> (32 - count);
export const plain = (text: string, cycles = CYCLES.sum): Instruction => ({ text: () => text, cycles });
