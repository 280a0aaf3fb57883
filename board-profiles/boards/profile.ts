export interface PinProfile {
  adc?: boolean;
  /** False where `analogWrite` makes no pulses. */
  pwm: boolean;
  /** Where the chip ties the pin to a timer. Without it, the pin takes a free timer when it is first used. */
  timer?: { name: string; channel: number };
  inputOnly?: boolean;
  /** The pin is wired to this part of the board and reaches no connector. */
  onBoard?: 'button' | 'led';
  /** Its button joins it to 3.3 V, so with a pull-up it always reads high. */
  needsPullDown?: boolean;
  /** Why the pin is a poor choice, though it works. */
  caution?: string;
}

export type ChipFamily = 'stm32' | 'nrf52' | 'esp32' | 'rp2040' | 'linux';

/** Whether the chip runs the ARMv6-M code of the compiled cores. */
export const runsThumb = (family: ChipFamily): boolean => ['stm32', 'nrf52', 'rp2040'].includes(family);

export interface BoardProfile {
  name: string;
  title: string;
  /** `process.env.BOARD` */
  espruinoName: string;
  family: ChipFamily;
  clockHz: number;
  storageBytes: number;
  /** The interpreter's RAM, in blocks of at least 13 bytes. */
  variableBlocks: number;
  /** Timers that are handed out on first use, and how many pins of one frequency each can drive. */
  timerPool?: { timers: number; channels: number };
  pins: Record<string, PinProfile>;
}

/** Pins from space-separated names, each with the same capabilities. */
export function pinsNamed(names: string, profile: PinProfile): Record<string, PinProfile> {
  return Object.fromEntries(names.split(' ').map((name) => [name, profile]));
}

/** "D3 D4 D5" from 3 and 5. */
export function dPins(first: number, last: number): string {
  return Array.from({ length: last - first + 1 }, (_, i) => `D${first + i}`).join(' ');
}
