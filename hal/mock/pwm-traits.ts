// What `analogWrite` and `reset()` do to a wave that is running, as in each chip's `jshardware.c`.
import type { ChipFamily } from '../../board-profiles/boards/profile.ts';
import type { MockPin } from './pin.ts';

/**
 * Whether a write at this moment spoils a pulse. An ESP32 restarts its timer, so the pulse begins again. An RP2040 makes
 * the pin a plain output for a microsecond, unless its mode was set by hand.
 */
export function spoilsPulse(family: ChipFamily, pin: MockPin): boolean {
  return (family === 'esp32' || (family === 'rp2040' && !pin.isManual)) && pin.hz > 0 && pin.isHigh;
}

/** These two chips leave their timers running. */
export function outlivesReset(family: ChipFamily, pin: MockPin): boolean {
  return (family === 'esp32' || family === 'rp2040') && pin.pwm !== undefined;
}
