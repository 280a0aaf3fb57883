// What outlasts the page: the browser's own store, and files.
import { del, get, getMany, keys, set, update } from 'idb-keyval';
import { causeOf } from '../../errors.ts';
import { attempt, element, inputOf, notify, onClick } from './dom.ts';

/** A browser may be set to store nothing, or be full. The page then works on, and says so. */
async function orWarn<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch (error) {
    notify(`error: this browser keeps nothing over a reload (${causeOf(error)}); save your work to files`);
    return undefined;
  }
}

export const keep = (key: string, value: unknown): void => void orWarn(() => set(key, value));
/** In one step, which no other tab can come between. */
export const revise = <T>(key: string, change: (old: T | undefined) => T): void =>
  void orWarn(() => update(key, change));
export const discard = (key: string): void => void orWarn(() => del(key));
export const kept = <T>(key: string): Promise<T | undefined> => orWarn(() => get<T>(key));

/** In the order of their keys. */
export async function keptUnder<T>(prefix: string): Promise<T[]> {
  const all = await orWarn(async () => getMany<T>((await keys<string>()).filter((key) => key.startsWith(prefix))));
  return all?.filter((each) => each !== undefined) ?? [];
}

/** Later ones sort later. Each thing has a key of its own, so that two tabs do not write over each other's lists. */
export const newId = (): string => `${Date.now()}-${crypto.randomUUID().slice(0, 8)}`;

export const timeOf = (id: string): string =>
  new Date(parseInt(id)).toLocaleString([], {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hour12: false,
  });

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  element('a', { href, download: name.replaceAll(' ', '-') }).click();
  URL.revokeObjectURL(href);
}

/** The button opens the chooser of the hidden input. */
export function onChosenFiles(buttonId: string, inputId: string, use: (files: File[]) => Promise<unknown>): void {
  const picker = inputOf(inputId);
  picker.onchange = () => attempt(() => use([...picker.files!]).finally(() => (picker.value = '')));
  onClick(buttonId, () => picker.click());
}
