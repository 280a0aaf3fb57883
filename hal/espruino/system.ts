import type { Prompt, Store, Watchdog } from '../ports/system.ts';

declare const global: Record<string, unknown>;
declare function print(line: string): void;
declare function require(name: 'Storage'): Store;
declare const E: {
  enableWatchdog(timeoutS: number, fedWhenIdle: boolean): void;
  kickWatchdog(): void;
  CRC32(data: string): number;
};

export function openStore(): Store {
  const storage = require('Storage');
  return {
    read: (name) => storage.read(name),
    write(name, data) {
      try {
        return storage.write(name, data);
      } catch {
        // Espruino throws when Storage is full.
        return false;
      }
    },
    erase: (name) => storage.erase(name),
  };
}

export function crc32(data: string): number {
  return E.CRC32(data);
}

/** Left to itself Espruino feeds the watchdog whenever it is idle, which would hide a dead tick. */
export function openWatchdog(): Watchdog {
  return { start: (timeoutS) => E.enableWatchdog(timeoutS, false), feed: E.kickWatchdog };
}

export function openPrompt(): Prompt {
  return {
    print,
    expose(name, value) {
      global[name] = value;
    },
  };
}
