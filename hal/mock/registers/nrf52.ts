import type { Chip } from '../chip.ts';
import { createCounter, noRegister, Port, type Dma, type Registers } from './family.ts';

const [P0, P1] = [0x50000000, 0x50000300];
const [OUTSET, OUTCLR, IN] = [0x508, 0x50c, 0x510];
const TIMER3 = 0x4001a000;
const [TIMER_START, CAPTURE0, BITMODE, PRESCALER, CC0] = [0, 0x40, 0x508, 0x510, 0x540].map((at) => TIMER3 + at);
const COUNTER_BITS = [16, 8, 24, 32];
const SAADC = 0x40007000;
const [START, SAMPLE, STOP, STARTED, END, STOPPED] = [0, 4, 8, 0x100, 0x104, 0x114].map((at) => SAADC + at);
const [ENABLE, PSELP, CONFIG, RESOLUTION, PTR, MAXCNT] = [0x500, 0x510, 0x518, 0x5f0, 0x62c, 0x630].map(
  (at) => SAADC + at,
);
const ANALOG_INPUTS = ['', 'D2', 'D3', 'D4', 'D5', 'D28', 'D29', 'D30', 'D31'];
const GAINS = [1 / 6, 1 / 5, 1 / 4, 1 / 3, 1 / 2, 1, 2, 4];
/** 3 µs to acquire and 2 to convert. */
const CONVERSION_US = 5;

export function createNrf52Registers(chip: Chip, dma: Dma): Registers {
  const ports = new Map([P0, P1].map((base, i) => [base, new Port(chip, 'D', 32 * i)]));
  const microseconds = createCounter(chip);
  const plain = [STARTED, END, STOPPED, ENABLE, PSELP, CONFIG, PTR, MAXCNT, BITMODE, CC0];
  const values = new Map([...plain.map((address) => [address, 0] as const), [PRESCALER, 4], [RESOLUTION, 1]]);
  const read = (address: number): number => values.get(address) ?? noRegister(address);
  let isCounting = false;
  let isStarted = false;

  function sample(): void {
    const referenceShare = read(CONFIG) & (1 << 12) ? 1 / 4 : 0.6 / 3.3;
    const level = (chip.analogRead(ANALOG_INPUTS[read(PSELP)]) * GAINS[(read(CONFIG) >> 8) & 7]) / referenceShare;
    const full = 256 << (2 * read(RESOLUTION));
    dma(read(PTR), Math.min(full - 1, Math.floor(level * full)));
    chip.clock.nowUs += CONVERSION_US;
    values.set(END, 1);
  }

  function capture(): void {
    const counts = Math.floor((microseconds() * 16) / 2 ** read(PRESCALER));
    if (isCounting) values.set(CC0, counts % 2 ** COUNTER_BITS[read(BITMODE)]);
  }

  function triggerAdc(task: number): void {
    if (!read(ENABLE)) return;
    if (task === SAMPLE) return isStarted && read(MAXCNT) ? sample() : undefined;
    isStarted = task === START;
    values.set(isStarted ? STARTED : STOPPED, 1);
  }

  return {
    enableAdc() {},
    peek32: (address) => ports.get(address - IN)?.read() ?? read(address),
    poke32(address, value) {
      if (address === CAPTURE0) capture();
      else if (ports.has(address - OUTSET)) ports.get(address - OUTSET)!.write(value, true);
      else if (ports.has(address - OUTCLR)) ports.get(address - OUTCLR)!.write(value, false);
      else if (address === TIMER_START) isCounting = true;
      else if (address === START || address === SAMPLE || address === STOP) triggerAdc(address);
      else if (values.has(address)) values.set(address, value);
      else noRegister(address);
    },
  };
}
