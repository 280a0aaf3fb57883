import type { VirtualBoard } from './virtual-board.ts';

/** What the tools need of a board, be its chip a mock or an emulated one. */
export type SimulatedBoard = Pick<
  VirtualBoard,
  'seconds' | 'cpu' | 'plug' | 'type' | 'peek' | 'takePrinted' | 'advance' | 'readStored' | 'close'
> & { powerUp(): void };
