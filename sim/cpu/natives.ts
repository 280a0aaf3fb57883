import type { BoardProfile } from '../../board-profiles/boards/profile.ts';
import { storedBytes } from '../../hal/mock/store.ts';
import type { Request } from '../engines/engine.ts';
import * as costs from './board-costs.ts';

/** What a board's native functions take. */
export class Natives {
  private readonly profile: BoardProfile;
  private readonly bundleBytes: number;
  private readonly files = new Map<string, number>();
  /** Storage is a log: what is written again is appended, until there is no room. */
  private loggedBytes: number;

  constructor(profile: BoardProfile, bundleBytes: number) {
    this.profile = profile;
    this.loggedBytes = this.bundleBytes = storedBytes(bundleBytes);
  }

  microseconds(request: Request, text: string, a: number, b: number): number {
    const slowness = costs.PICO_HZ / this.profile.clockHz;
    const us = (costs.NATIVE_US[request] ?? 0) * slowness;
    if (request === 'i2cWrite') return us + (1 + text.split(',').length) * costs.I2C_US_A_BYTE;
    if (request === 'i2cRead') return us + (1 + b) * costs.I2C_US_A_BYTE;
    if (request === 'print') return us + text.length * costs.PRINT_US_A_CHARACTER * slowness;
    if (request === 'storeErase') this.files.delete(text);
    return request === 'storeWrite' ? us + this.write(text.slice(0, a), storedBytes(text.length - a)) : us;
  }

  private write(name: string, bytes: number): number {
    const { storageBytes } = this.profile;
    this.files.set(name, bytes);
    this.loggedBytes += bytes;
    if (this.loggedBytes <= storageBytes) return bytes * costs.FLASH_US_A_BYTE;
    // Compacting erases each page from the bundle's last on, and writes back what lives there.
    const { bytes: pageBytes, eraseUs } = costs.FLASH_PAGE;
    const keptBytes = this.bundleBytes - (this.bundleBytes % pageBytes);
    this.loggedBytes = [...this.files.values()].reduce((sum, size) => sum + size, this.bundleBytes);
    const pages = Math.ceil((storageBytes - keptBytes) / pageBytes);
    return pages * eraseUs + (this.loggedBytes - keptBytes) * costs.FLASH_US_A_BYTE;
  }
}
