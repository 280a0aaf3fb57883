import { bits, C, CYCLES, NZ, plain, V, type Instruction } from './instruction.ts';

/** Works `value` out into `t`, and the flags from that, before it overwrites `to`. */
function flagged(to: string, value: string, carry?: string, overflow?: string, reads = 0): Instruction {
  const flags: [number, string | undefined][] = [
    [NZ, 'z=t;'],
    [V, overflow && `v=${overflow};`],
    [C, carry && `c=${carry};`],
  ];
  return {
    cycles: CYCLES.sum,
    reads,
    writes: flags.reduce((mask, [flag, text]) => (text ? mask | flag : mask), 0),
    text(wanted) {
      const updates = flags.map(([flag, text]) => (wanted & flag && text) || '').join('');
      return updates ? `t=${value};${updates}${to && `${to}=t;`}` : to && `${to}=${value};`;
    },
  };
}

const add = (to: string, a: string, b: string | number): Instruction =>
  flagged(to, `${a}+${b}|0`, `t>>>0<${a}>>>0?1:0`, `(t^${a})&(t^${b})`);

const subtract = (to: string, a: string, b: string | number): Instruction =>
  flagged(to, `${a}-${b}|0`, `${a}>>>0<${b}>>>0?0:1`, `(${a}^${b})&(t^${a})`);

const addWithCarry = (a: string, b: string): Instruction =>
  flagged(a, `${a}+${b}+c|0`, `(${a}&${b}|(${a}|${b})&~t)>>>31`, `(t^${a})&(t^${b})`, C);

/** The forms with a constant: shifts, and sums of three operands or of two. */
export function withConstant(op: number): Instruction {
  const [d, m, count] = [`r${bits(op, 0, 3)}`, `r${bits(op, 3, 3)}`, bits(op, 6, 5)];
  const [high, byte] = [`r${bits(op, 8, 3)}`, bits(op, 0, 8)];
  const lastOut = `${m}>>>${(count || 32) - 1}&1`;
  const third = `${op & 0x400 ? '' : 'r'}${bits(op, 6, 3)}`;
  return [
    count ? flagged(d, `${m}<<${count}`, `${m}>>>${32 - count}&1`) : flagged(d, m),
    flagged(d, count ? `${m}>>>${count}` : '0', lastOut),
    flagged(d, `${m}>>${count || 31}`, lastOut),
    (op & 0x200 ? subtract : add)(d, m, third),
    flagged(high, `${byte}`),
    subtract('', high, byte),
    add(high, high, byte),
    subtract(high, high, byte),
  ][op >> 11];
}

/** The sixteen operations on two low registers. */
export function onRegisters(op: number): Instruction {
  const [d, m] = [`r${bits(op, 0, 3)}`, `r${bits(op, 3, 3)}`];
  const count = `(${m}&255)`;
  const shift = (value: string, carry: string): Instruction =>
    flagged(d, value, `${count}?${carry}:c`, undefined, C);
  return [
    flagged(d, `${d}&${m}`),
    flagged(d, `${d}^${m}`),
    shift(`${m}&224?0:${d}<<${m}`, `${count}>32?0:${d}>>>32-${count}&1`),
    shift(`${m}&224?0:${d}>>>${m}|0`, `${count}>32?0:${d}>>>${count}-1&1`),
    shift(`${d}>>(${m}&224?31:${m})`, `${d}>>>(${count}>32?31:${count}-1)&1`),
    addWithCarry(d, m),
    addWithCarry(d, `~${m}`),
    shift(`${d}>>>${m}|${d}<<-${m}`, 't>>>31'),
    flagged('', `${d}&${m}`),
    subtract(d, '0', m),
    subtract('', d, m),
    add('', d, m),
    flagged(d, `${d}|${m}`),
    flagged(d, `imul(${d},${m})`),
    flagged(d, `${d}&~${m}`),
    flagged(d, `~${m}`),
  ][bits(op, 6, 4)];
}

/** Add, compare and move on any registers, and the jumps to one. `pc` is what r15 reads as. */
export function onHighRegisters(op: number, pc: number): Instruction | undefined {
  const [to, from] = [bits(op, 0, 3) + 8 * bits(op, 7, 1), bits(op, 3, 4)];
  const [d, m] = [to, from].map((register) => (register === 15 ? `${pc}` : `r${register}`));
  const kind = bits(op, 8, 2);
  if (kind === 1) return subtract('', d, m);
  if (kind === 3) return op & 0x80 ? undefined : { ...plain(''), target: m };
  const value = kind ? m : `${d}+${m}|0`;
  return to === 15 ? { ...plain(''), target: `${value}|1` } : plain(`${d}=${value};`);
}

/** The extensions, and the reversals of bytes. */
export function onBytes(op: number): Instruction | undefined {
  const [d, m] = [`r${bits(op, 0, 3)}`, `r${bits(op, 3, 3)}`];
  const extensions = [`${m}<<16>>16`, `${m}<<24>>24`, `${m}&65535`, `${m}&255`];
  const reversals = [
    `${m}<<24|(${m}&65280)<<8|${m}>>8&65280|${m}>>>24`,
    `(${m}&16711935)<<8|${m}>>8&16711935`,
    undefined,
    `${m}<<24>>16|${m}>>8&255`,
  ];
  const value = (op & 0x800 ? reversals : extensions)[bits(op, 6, 2)];
  return value ? plain(`${d}=${value};`) : undefined;
}
