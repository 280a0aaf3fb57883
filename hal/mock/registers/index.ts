import type { Chip } from '../chip.ts';
import { noRegister, type Dma, type Registers } from './family.ts';
import { createNrf52Registers } from './nrf52.ts';
import { createRp2040Registers } from './rp2040.ts';
import { createStm32Registers } from './stm32.ts';

/** As they are after a reset. */
export function createRegisters(chip: Chip, dma: Dma): Registers {
  const { family } = chip.profile;
  if (family === 'stm32') return createStm32Registers(chip);
  if (family === 'rp2040') return createRp2040Registers(chip);
  return family === 'nrf52'
    ? createNrf52Registers(chip, dma)
    : { peek32: noRegister, poke32: noRegister, enableAdc() {} };
}
