import { crc32 } from 'node:zlib';
import { expect, test } from 'vitest';
import { openRecord } from '../../../firmware/core/record.ts';
import { createMockBoard } from '../../../tools/testing.ts';

function opened(store, version = 1) {
  const record = openRecord(store, (data) => crc32(Buffer.from(data, 'latin1')), 'note', version);
  return { record, loaded: record.load() };
}

test('a power cut at any byte leaves the old record or the new one', () => {
  const found = new Set();
  for (let bytes = 0; bytes < 40; bytes++) {
    const { store, faults } = createMockBoard();
    const { record } = opened(store);
    ['older', 'old one'].forEach(record.save);
    faults.powerCutAfterBytes = bytes;
    try {
      record.save('new one\n\xff');
    } catch {
      // The power has failed.
    }
    found.add(opened(store).loaded);
  }
  expect([...found]).toEqual(['old one', 'new one\n\xff']);
});

test('with Storage full it says so, and the old record stands', () => {
  const { store, faults } = createMockBoard();
  const { record } = opened(store);
  record.save('old');
  faults.storeFull = true;
  ['new', 'newer'].forEach(record.save);
  expect([record.trouble, opened(store).loaded]).toEqual(['no room in Storage for the note', 'old']);
});

test('a record of another version is named, and never written over', () => {
  const { store } = createMockBoard();
  opened(store, 2).record.save('later');
  const { record, loaded } = opened(store);
  ['one', 'two'].forEach(record.save);
  expect([loaded, record.trouble]).toEqual([undefined, 'the stored note is of version 2, and is left alone']);
  expect(opened(store, 2).loaded).toBe('later');
});
