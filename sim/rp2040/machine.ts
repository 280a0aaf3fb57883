import { Simulator, USBCDC, type RP2040 } from 'rp2040js';

export const FLASH_ADDRESS = 0x1000_0000;
const FLASH_BYTES = 2 * 1024 * 1024;
const CYCLE_NS = 8;
const VBUS_GPIO = 24;
const WATCHDOG = { block: 0x40058, controlOffset: 0, reasonOffset: 8 };
/** Where the boot ROM keeps the address of its table of functions. */
const ROM_TABLE_POINTER = 0x14;
/** Typical times of the Pico's flash chip, a W25Q16. */
const SECTOR = { bytes: 4096, eraseNs: 45e6 };
const PAGE = { bytes: 256, programNs: 0.4e6 };

const ignore = (): void => {};

/** One RP2040 under rp2040js from power-up to its next reset, with a flash chip and a USB host. */
export class Machine {
  readonly mcu: RP2040;
  /** The watchdog's REASON, once it has reset the chip. Nothing runs from then on. */
  resetReason: number | undefined;
  /** The bytes from its USB port that nobody has taken, one in each character. */
  heard = '';
  onFlashWrite = ignore;
  private readonly clock: Simulator['clock'];
  private readonly usb: USBCDC;
  private readonly unsent: number[] = [];
  private readonly eraseAddress: number;
  private readonly programAddress: number;
  private isConnected = false;

  constructor(bootrom: Uint8Array, flash: Uint8Array, lastResetReason = 0) {
    const { rp2040: mcu, clock } = new Simulator();
    this.mcu = mcu;
    this.clock = clock;
    mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
    mcu.loadBootrom(new Uint32Array(bootrom.slice().buffer));
    mcu.flash.set(flash);
    mcu.core.PC = FLASH_ADDRESS;
    this.eraseAddress = this.romFunction('RE');
    this.programAddress = this.romFunction('RP');

    // Espruino moves its console to a UART unless it finds power on the USB socket.
    mcu.gpio[VBUS_GPIO].setInputValue(true);
    this.usb = new USBCDC(mcu.usbCtrl);
    this.usb.onDeviceConnected = () => void (this.isConnected = true);
    this.usb.onSerialData = (bytes) => void (this.heard += String.fromCharCode(...bytes));

    const watchdog = mcu.peripherals[WATCHDOG.block];
    Object.assign(watchdog, {
      reason: lastResetReason,
      onWatchdogTrigger: () => {
        this.resetReason = watchdog.readUint32(WATCHDOG.reasonOffset);
        // Left on, it would fire again at the same instant, for ever.
        watchdog.writeUint32(WATCHDOG.controlOffset, 0);
      },
    });
  }

  get nowUs(): number {
    return this.clock.nanos / 1000;
  }

  get flash(): Uint8Array {
    return this.mcu.flash.subarray(0, FLASH_BYTES);
  }

  send(bytes: Uint8Array): void {
    for (const byte of bytes) this.unsent.push(byte);
  }

  /** Runs for this long, or to the end of a write to flash that is then under way. */
  run(durationUs: number): void {
    const { clock, usb, unsent, eraseAddress, programAddress } = this;
    const { core } = this.mcu;
    while (this.isConnected && unsent.length && !usb.txFIFO.full) usb.sendSerialByte(unsent.shift()!);
    for (const endNs = clock.nanos + durationUs * 1000; clock.nanos < endNs && !this.resetReason;) {
      if (core.waiting) clock.tick(Math.min(clock.nanosToNextAlarm || Infinity, endNs - clock.nanos));
      else if (core.PC === eraseAddress || core.PC === programAddress) this.writeFlash();
      else clock.tick(core.executeInstruction() * CYCLE_NS);
    }
  }

  /** The table pairs a code of two letters with an address. */
  private romFunction(code: string): number {
    const wanted = code.charCodeAt(0) | (code.charCodeAt(1) << 8);
    for (let entry = this.mcu.readUint16(ROM_TABLE_POINTER); this.mcu.readUint16(entry); entry += 4)
      if (this.mcu.readUint16(entry) === wanted) return this.mcu.readUint16(entry + 2) & ~1;
    throw new Error(`the boot ROM has no function ${code}`);
  }

  /** rp2040js cannot write its flash, so this stands in for `flash_range_erase` and `flash_range_program`. */
  private writeFlash(): void {
    const { mcu, clock } = this;
    const { core } = mcu;
    if (core.PC === this.eraseAddress) {
      const [offset, count] = core.registers;
      mcu.flash.fill(0xff, offset, offset + count);
      clock.tick((count / SECTOR.bytes) * SECTOR.eraseNs);
    } else {
      const [offset, source, count] = core.registers;
      // Programming can only clear bits.
      for (let i = 0; i < count; i++) mcu.flash[offset + i] &= mcu.readUint8(source + i);
      clock.tick((count / PAGE.bytes) * PAGE.programNs);
    }
    core.PC = core.LR & ~1;
    this.onFlashWrite();
  }
}
