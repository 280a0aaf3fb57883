import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { BOARDS, type BoardName } from '../../board-profiles/boards/index.ts';
import { servosOf, steppersOf } from '../../board-profiles/motors.ts';
import { rigSchema, type Rig } from '../../board-profiles/rig-schema.ts';
import { InputError } from '../errors.ts';
import { parseJsonFile, type Fault, type FieldPath } from '../formats/json-file.ts';
import { MOST_MOTORS } from '../formats/limits.ts';
import { readTextFile } from '../formats/text-file.ts';
import { loadOwnParts } from '../parts/load-own.ts';
import { inPackage } from '../paths.ts';
import { checkParts } from './check-parts.ts';
import { checkPins } from './check-pins.ts';
import { pinUses } from './pin-uses.ts';
import { programFaults } from './program.ts';

export const SHIPPED_RIGS = ['mouse', 'claw', 'gantry', 'arm', 'servos'];

/** There the mouse slows down to keep its tick, so a lower rate lets it drive faster. Below this it nears the walls. */
const ESP32_MOUSE_TICK_HZ = 40;

export function rigFile(nameOrFile: string): string {
  if (SHIPPED_RIGS.includes(nameOrFile)) return inPackage('board-profiles', 'rigs', `${nameOrFile}.jsonc`);
  if (existsSync(nameOrFile)) return nameOrFile;
  throw new InputError(`${nameOrFile} is neither a file nor one of the rigs ${SHIPPED_RIGS.join(', ')}`);
}

export function setField(rig: Rig, path: FieldPath, value: string): void {
  type Fields = Record<string | number, unknown>;
  const owner = path.slice(0, -1).reduce((part: Fields, key) => part[key] as Fields, rig);
  owner[path.at(-1)!] = value;
}

/** Moves the rig to another board. The Linux build's pins lead nowhere, so any will do there. */
function rewire(rig: Rig, board: BoardName): Fault[] {
  const uses = pinUses(rig);
  const named = [...new Set(uses.map((use) => use.pin))];
  const alike = BOARDS[board].family === BOARDS[rig.board].family;
  const pins =
    rig.pinsOn[board] ?? (board === 'linux' ? Object.fromEntries(named.map((pin, i) => [pin, `D${i}`])) : {});
  const missing = alike ? [] : named.filter((pin) => !pins[pin]);
  if (missing.length) {
    const message = `the rig is wired for ${rig.board}; say here which pins of ${board} replace ${missing.join(', ')}`;
    return [{ path: ['pinsOn', board], message }];
  }
  for (const use of uses) setField(rig, use.path, pins[use.pin] ?? use.pin);
  rig.board = board;
  return [];
}

/** The rig in this text, moved to `board` if that is given, and checked against its board. */
export function parseRig(text: string, file: string, board?: BoardName): Rig {
  const json = parseJsonFile(text, file, rigSchema);
  const { value: rig, describe } = json;
  loadOwnParts(json, file);
  if (Object.keys({ ...servosOf(rig), ...steppersOf(rig) }).length > MOST_MOTORS)
    throw new InputError(
      describe({ path: ['servos'], message: `a rig has at most ${MOST_MOTORS} servos and steppers` }),
    );
  if (rig.program) rig.program = resolve(dirname(file), rig.program);
  if (rig.kind === 'mouse' && rig.solver) rig.solver = resolve(dirname(file), rig.solver);
  const faults = board && board !== rig.board ? rewire(rig, board) : [];
  if (rig.kind === 'mouse' && rig.board === 'esp32' && !json.has(['tickHz'])) rig.tickHz = ESP32_MOUSE_TICK_HZ;
  if (!faults.length)
    faults.push(
      ...checkPins(BOARDS[rig.board], pinUses(rig)),
      ...checkParts(rig, BOARDS[rig.board]),
      ...programFaults(rig),
    );
  if (faults.length) throw new InputError(faults.map(describe).join('\n'));
  return rig;
}

/** A shipped rig by its name, or a rig file. */
export function loadRig(nameOrFile: string, board?: BoardName): Rig {
  const file = rigFile(nameOrFile);
  return parseRig(readTextFile(file), file, board);
}

export function ofKind<Kind extends Rig['kind']>(kind: Kind, rig: Rig, nameOrFile: string): Rig & { kind: Kind } {
  if (rig.kind !== kind) throw new InputError(`${nameOrFile} is a ${rig.kind} rig, and this needs a ${kind} rig`);
  return rig as Rig & { kind: Kind };
}

export function loadRigOfKind<Kind extends Rig['kind']>(
  kind: Kind,
  nameOrFile: string,
  board?: BoardName,
): Rig & { kind: Kind } {
  return ofKind(kind, loadRig(nameOrFile, board), nameOrFile);
}
