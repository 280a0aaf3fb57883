// A simulated robot's Storage, which outlasts the robot and the page.
import type { Files } from '../../protocol.ts';
import { keep, kept, revise } from '../keep.ts';

export interface Stored {
  files: Files;
  /** The maze that a mouse's files are of, as JSON. */
  maze?: string;
}

const MOST_EARLIER = 20;

export const storedIn = async (slot: string): Promise<Stored> => (await kept(`storage/${slot}`)) ?? { files: {} };

const earlierIn = async (slot: string): Promise<Stored[]> => (await kept(`earlier-storage/${slot}`)) ?? [];
const unlessEmpty = (stored: Stored): Stored[] => (Object.keys(stored.files).length ? [stored] : []);

function setAside(slot: string, stored: Stored): void {
  revise<Stored[]>(`earlier-storage/${slot}`, (row = []) => [...row, ...unlessEmpty(stored)].slice(-MOST_EARLIER));
}

/** Returns what writes over `found`, time after time. What another tab has put there meanwhile is set aside. */
export function writerOf(slot: string, found: Stored): (stored: Stored) => void {
  let last = found;
  return (stored) =>
    revise<Stored>(`storage/${slot}`, (old = last) => {
      if (JSON.stringify(old) !== JSON.stringify(last)) setAside(slot, old);
      return (last = stored);
    });
}

/** What a robot's Storage is to hold in place of what it has. */
export type Change = (slot: string, stored: Stored) => Stored | Promise<Stored>;

/** The old Storage is set aside, for `toEarlier`. */
export const replacing =
  (replace: (old: Files) => Files): Change =>
  (slot, stored) => {
    setAside(slot, stored);
    return { files: replace(stored.files) };
  };

export const erasing = replacing(() => ({}));

/** The present Storage goes to the back of the row, so that it comes round again. */
export const toEarlier: Change = async (slot, stored) => {
  const row = [...unlessEmpty(stored), ...(await earlierIn(slot))];
  keep(`earlier-storage/${slot}`, row.slice(0, -1));
  return row.at(-1) ?? stored;
};
