import type { i32 } from '../../math/integers.ts';

/** First in, first out, in a ring that has a slot for each cell and one more. */
export class CellQueue {
  slots!: Uint16Array;
  private lastSlot = 0;
  private head = 0;
  private tail = 0;

  clear(cellCount: i32): void {
    this.lastSlot = cellCount;
    this.head = 0;
    this.tail = 0;
  }

  /** @inline */
  isEmpty(): boolean {
    return this.head === this.tail;
  }

  /** @inline */
  add(cell: i32): void {
    const slot = this.tail;
    this.tail = slot ? slot - 1 : this.lastSlot;
    this.slots[slot] = cell;
  }

  /** @inline */
  take(): i32 {
    const slot = this.head;
    this.head = slot ? slot - 1 : this.lastSlot;
    return this.slots[slot];
  }
}
