// A simulated robot's Storage as a backup, which `clawmouse restore` takes to a board.
import { notify, onClick } from './dom.ts';
import { download, onChosenFiles } from './keep.ts';
import type { Fleet, Slot } from './robots/fleet.ts';
import { replacing } from './robots/storage.ts';
import { backupText, openBackup } from './server.ts';

/** Wires the buttons NAME-save and NAME-open. With `record`, only that one is saved. */
export function offerBackups(name: string, fleet: Fleet, slot: () => Slot, record = ''): void {
  onClick(`${name}-save`, async () => {
    const all = Object.entries(fleet.find(slot())?.files() ?? {});
    const file = `${slot()}-${record || 'backup'}.json`;
    download(file, await backupText(Object.fromEntries(all.filter(([each]) => each.startsWith(record)))));
    notify(`clawmouse restore ${file} puts it on a board`);
  });
  onChosenFiles(`${name}-open`, `${name}-file`, async ([file]) => {
    const files = await openBackup(file);
    await fleet.start(slot(), { change: replacing((old) => ({ ...old, ...files })) });
    notify(`restored ${file.name}; Earlier, in the Console, brings back what it replaced`);
  });
}
