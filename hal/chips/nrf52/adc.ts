// The SAADC of an nRF52832 or nRF52840. The registers are those of Nordic's nrf52.h and nrf52_bitfields.h.
import type { i32 } from '../../../firmware/math/integers.ts';
import { peek32, poke32, waitFor } from '../registers.ts';

const SAADC = 0x40007000;
const TASKS_START = SAADC;
const TASKS_SAMPLE = SAADC + 0x004;
const TASKS_STOP = SAADC + 0x008;
const EVENTS_STARTED = SAADC + 0x100;
const EVENTS_END = SAADC + 0x104;
const EVENTS_STOPPED = SAADC + 0x114;
const ENABLE = SAADC + 0x500;
const CH0_PSELP = SAADC + 0x510;
const CH0_CONFIG = SAADC + 0x518;
const RESOLUTION = SAADC + 0x5f0;
const RESULT_PTR = SAADC + 0x62c;
const RESULT_MAXCNT = SAADC + 0x630;
/** As `analogRead` has it: a gain of 1/4 against VDD/4, single-ended, acquired for 3 µs. */
const FULL_SCALE_IS_VDD = (2 << 8) | (1 << 12);
const TWELVE_BITS = 2;

function perform(task: i32, event: i32): boolean {
  poke32(task, 1);
  const isDone = waitFor(event, 1);
  poke32(event, 0);
  return isDone;
}

/** `analogRead` has the SAADC enabled only while it works, and is then left to finish. The result comes by DMA. */
export function convertOnNrf52(channel: i32, buffer: i32): i32 {
  if (peek32(ENABLE)) return -1;
  poke32(ENABLE, 1);
  poke32(RESOLUTION, TWELVE_BITS);
  poke32(CH0_CONFIG, FULL_SCALE_IS_VDD);
  poke32(CH0_PSELP, channel + 1);
  poke32(RESULT_PTR, buffer);
  poke32(RESULT_MAXCNT, 1);
  const isDone = perform(TASKS_START, EVENTS_STARTED) && perform(TASKS_SAMPLE, EVENTS_END);
  perform(TASKS_STOP, EVENTS_STOPPED);
  poke32(ENABLE, 0);
  poke32(CH0_PSELP, 0);
  // Noise can make the signed result a little less than 0.
  return isDone ? Math.max(0, (peek32(buffer) << 16) >> 16) : -1;
}
