import { readdirSync, readFileSync } from 'node:fs';
import { inPackage } from '../paths.ts';

/** The folders whose fields Espruino or a person at the prompt can see. */
const BORDERS = ['hal/espruino', 'firmware/repl'];

/** The other fields that are known by their names. */
const NAMED = {
  searchOptions: 'strategy prove seed maxCells maxSeconds',
  storedMap: 'width height goals start found level ceiling',
  storedCalibration: 'rig gainsPpm wheelPpm driftMdegPerM overturnPpm learnt',
  states: 'starting searching proving returning travelling sprinting calibrating finished calibrated arrived idle',
};

/**
 * The build shortens the names of fields, since one of over four characters takes a second variable block on a board.
 * It keeps these, and JavaScript's own.
 */
export function keptFields(): string[] {
  const sources = BORDERS.flatMap((folder) =>
    readdirSync(inPackage(folder)).map((name) => readFileSync(inPackage(folder, name), 'utf8')),
  );
  const code = sources.join('\n').replace(/^\s*(import |\/\/|\/?\*).*/gm, '');
  return [...Object.values(NAMED), code].join(' ').match(/\w+/g)!;
}
