// A simulated robot's Storage, which outlasts the robot and the page.
import type { Files } from '../../protocol.ts';
import { keep, kept } from '../keep.ts';

export interface Stored {
  files: Files;
  /** The maze that a mouse's files are of, as JSON. */
  maze?: string;
}

const MOST_EARLIER = 20;

export const storedIn = async (slot: string): Promise<Stored> => (await kept(`storage/${slot}`)) ?? { files: {} };
export const store = (slot: string, stored: Stored): void => keep(`storage/${slot}`, stored);

const earlierIn = async (slot: string): Promise<Stored[]> => (await kept(`earlier-storage/${slot}`)) ?? [];
const unlessEmpty = (stored: Stored): Stored[] => (Object.keys(stored.files).length ? [stored] : []);

/** What a robot's Storage is to hold in place of what it has. */
export type Change = (slot: string, stored: Stored) => Promise<Stored>;

/** The old Storage is set aside, for `toEarlier`. */
export const replacing =
  (replace: (old: Files) => Files): Change =>
  async (slot, stored) => {
    keep(`earlier-storage/${slot}`, [...(await earlierIn(slot)), ...unlessEmpty(stored)].slice(-MOST_EARLIER));
    return { files: replace(stored.files) };
  };

export const erasing = replacing(() => ({}));

/** The present Storage goes to the back of the row, so that it comes round again. */
export const toEarlier: Change = async (slot, stored) => {
  const row = [...unlessEmpty(stored), ...(await earlierIn(slot))];
  keep(`earlier-storage/${slot}`, row.slice(0, -1));
  return row.at(-1) ?? stored;
};
