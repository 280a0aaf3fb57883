import { existsSync } from 'node:fs';
import { BOARDS, type BoardName } from '../../board-profiles/boards/index.ts';
import { rigSchema, type Rig } from '../../board-profiles/rig-schema.ts';
import { InputError } from '../errors.ts';
import { readJsonFile, type Fault, type FieldPath } from '../formats/json-file.ts';
import { inPackage } from '../paths.ts';
import { checkParts } from './check-parts.ts';
import { checkPins } from './check-pins.ts';
import { pinUses } from './pin-uses.ts';

export const SHIPPED_RIGS = ['mouse', 'claw', 'arm', 'servos'];

export function rigFile(nameOrFile: string): string {
  if (SHIPPED_RIGS.includes(nameOrFile)) return inPackage('board-profiles', 'rigs', `${nameOrFile}.jsonc`);
  if (existsSync(nameOrFile)) return nameOrFile;
  throw new InputError(`${nameOrFile} is neither a file nor one of the rigs ${SHIPPED_RIGS.join(', ')}`);
}

function setField(rig: Rig, path: FieldPath, value: string): void {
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

/** A shipped rig by its name, or a rig file; moved to `board` if that is given, and checked against its board. */
export function loadRig(nameOrFile: string, board?: BoardName): Rig {
  const { value: rig, describe } = readJsonFile(rigFile(nameOrFile), rigSchema);
  const faults = board && board !== rig.board ? rewire(rig, board) : [];
  if (!faults.length)
    faults.push(...checkPins(BOARDS[rig.board], pinUses(rig)), ...checkParts(rig, BOARDS[rig.board]));
  if (faults.length) throw new InputError(faults.map(describe).join('\n'));
  return rig;
}

export function loadRigOfKind<Kind extends Rig['kind']>(
  kind: Kind,
  nameOrFile: string,
  board?: BoardName,
): Rig & { kind: Kind } {
  const rig = loadRig(nameOrFile, board);
  if (rig.kind !== kind) throw new InputError(`${nameOrFile} is a ${rig.kind} rig, and this needs a ${kind} rig`);
  return rig as Rig & { kind: Kind };
}
