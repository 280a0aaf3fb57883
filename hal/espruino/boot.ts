declare const global: { $program(): void; '#family': string };
declare const E: { on(event: 'kill', listener: () => void): void };
declare function peek32(address: number): number;

// Whether the chip reset itself. Each register keeps its answer until the power goes.

/** IWDGRSTF in RCC_CSR. */
export const stm32WasWatchdog = (): boolean => !!(peek32(0x40023874) & (1 << 29));
/** DOG or LOCKUP in POWER's RESETREAS. */
export const nrf52WasWatchdog = (): boolean => !!(peek32(0x40000400) & 0b1010);
/** Any cause in RTC_CNTL_RESET_STATE_REG but a power-on, since its watchdog and its brown-out end in a software reset. */
export const esp32WasWatchdog = (): boolean => (peek32(0x3ff48034) & 63) !== 1;
/** TIMER in the watchdog's REASON. */
export const rp2040WasWatchdog = (): boolean => !!(peek32(0x40058008) & 1);

/** Before `load()`, `reset()` and `E.reboot()`. */
export function onReload(action: () => void): void {
  E.on('kill', action);
}

/** The build appends the user's program to the bundle under this name. */
export function runProgram(family: string): void {
  global['#family'] = family;
  global.$program();
}

/** For the user's program, which is built alike for every board. */
export const familyOfChip = (): string => global['#family'];
