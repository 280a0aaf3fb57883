import { InvalidArgumentError, Option } from 'commander';
import { BOARD_NAMES, BOARDS, type BoardName } from '../../board-profiles/boards/index.ts';

export interface CpuOption {
  cpu?: BoardName;
}

const CHIPS = BOARD_NAMES.filter((name) => BOARDS[name].clockHz);

function chip(text: string): BoardName {
  const name = CHIPS.find((each) => each === text);
  if (name) return name;
  const why = text === 'linux' ? 'The Linux build is no chip, and has no speed to model. ' : '';
  throw new InvalidArgumentError(`${why}It must be one of ${CHIPS.join(', ')}.`);
}

export const cpuOption = (): Option =>
  new Option(
    '--cpu <board>',
    'let code take the time that it would on this board, and report it; implies --board',
  ).argParser(chip);
