import { existsSync, readFileSync } from 'node:fs';

/** The two files that an emulated RP2040 starts from. */
export interface Firmware {
  /** Espruino's build for the Raspberry Pi Pico, as a `.bin`. */
  espruino: Uint8Array;
  bootrom: Uint8Array;
}

export const NO_FIRMWARE =
  "the chip engine needs Espruino's RP2040 firmware as a .bin, named in ESPRUINO_RP2040, and the chip's boot ROM, named in RP2040_BOOTROM; that firmware has no download yet";

export function findFirmware(): Firmware | undefined {
  const paths = [process.env.ESPRUINO_RP2040 ?? '', process.env.RP2040_BOOTROM ?? ''];
  if (!paths.every((path) => existsSync(path))) return undefined;
  const [espruino, bootrom] = paths.map((path) => new Uint8Array(readFileSync(path)));
  return { espruino, bootrom };
}

const BOOTROM_BYTES = 16384;
/** "Mu", and the version of the tables that follow. */
const BOOTROM_MAGIC = { at: 0x10, bytes: [0x4d, 0x75, 1] };
/** The vector table follows the 256 bytes of the second-stage loader, and begins with an address in RAM. */
const STACK_TOP_BYTE = 0x103;

/** Why these files cannot boot, if that can be seen. */
export function faultOfFirmware({ espruino, bootrom }: Firmware): string | undefined {
  const hasMagic = BOOTROM_MAGIC.bytes.every((byte, i) => bootrom[BOOTROM_MAGIC.at + i] === byte);
  if (bootrom.length !== BOOTROM_BYTES || !hasMagic) return "RP2040_BOOTROM is not an RP2040's boot ROM of 16 KB";
  if (espruino[STACK_TOP_BYTE] !== 0x20)
    return 'ESPRUINO_RP2040 is not a .bin for an RP2040; a .uf2 or .elf will not do';
  return undefined;
}
