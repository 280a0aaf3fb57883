import type { Chip } from '../hal/mock/chip.ts';
import { checksumOf } from './checksum.ts';
import type { Answer, ChipRequest } from './engines/engine.ts';

export function askChip(chip: Chip, request: ChipRequest, text: string, a: number, b: number): Answer {
  switch (request) {
    case 'pinMode':
      if (a === 2) return void chip.makeOutput(text);
      return void chip.pinMode(text, (['up', 'down'] as const)[a] ?? 'none');
    case 'digitalWrite':
      return void chip.digitalWrite(text, !!a);
    case 'digitalRead':
      return chip.digitalRead(text);
    case 'analogWrite':
      return void chip.analogWrite(text, a, b);
    case 'analogRead':
      return chip.analogRead(text);
    case 'i2cWrite': {
      const [bus, bytes] = text.split(':');
      return void chip.i2cWrite(bus, a, bytes.split(',').map(Number));
    }
    case 'i2cRead':
      return JSON.stringify(chip.i2cRead(text, a, b));
    case 'storeRead':
      return chip.store.read(text);
    case 'storeWrite':
      return Number(chip.store.write(text.slice(0, a), text.slice(a)));
    case 'storeErase':
      return void chip.store.erase(text);
    case 'crc32':
      return checksumOf(text);
    case 'startWatchdog':
      return void chip.startWatchdog(a);
    case 'feedWatchdog':
      return void chip.feedWatchdog();
  }
}
