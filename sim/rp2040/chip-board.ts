import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import type { World } from '../../hal/mock/wiring.ts';
import { Stuck } from '../engines/stuck.ts';
import { OWN } from '../own-names.ts';
import { quote } from '../quote.ts';
import type { SimulatedBoard } from '../simulated-board.ts';
import type { Firmware } from './firmware.ts';
import { Header } from './header.ts';
import { InterruptMeter } from './interrupts.ts';
import { FLASH_ADDRESS, Machine } from './machine.ts';

/** USB is served, and the world brought up to date, this often. */
const SLICE_US = 500;
/** Of the chip's time. A robot's watchdog ends a loop long before. */
const LONGEST_LINE_S = 10;
/** Turns the echo off for one line. */
const QUIET = '\x10';

/** What a terminal would show of a line: before it prints, Espruino goes back over its prompt. */
function textOf(line: string): string {
  const bytes = Buffer.from(line.replace(/\r+$/, '').split('\r').at(-1)!, 'latin1');
  return stripVTControlCharacters(bytes.toString(isUtf8(bytes) ? 'utf8' : 'latin1'));
}

/** An emulated RP2040 that runs Espruino's own firmware. It is known only by its pins and its USB port. */
export class ChipBoard implements SimulatedBoard {
  /** Its time is the emulator's, and no model's. */
  readonly cpu = undefined;
  readonly interrupts = new InterruptMeter();
  private readonly bootrom: Uint8Array;
  private readonly header: Header;
  private readonly stored = new Map<string, string | undefined>();
  private machine: Machine;
  private printed: string[] = [];
  private linesTyped = 0;

  /** `image` is a bundle's. `renamed` gives the chip's pin for each that a world knows by another name. */
  constructor(firmware: Firmware, image: string, renamed: Record<string, string> = {}) {
    this.bootrom = firmware.bootrom;
    this.machine = new Machine(this.bootrom, firmware.espruino);
    this.header = new Header(renamed);
    this.store('.bootcde', image);
  }

  get seconds(): number {
    return this.header.clock.now();
  }

  plug<Handle>(world: World<Handle>): Handle {
    return world(this.header.wiring);
  }

  /** Calls back at each change of the level that the chip puts on a pin. A pin that floats counts as low. */
  onEdge(name: string, listener: (isHigh: boolean, atUs: number) => void): void {
    const pin = this.header.pin(name);
    let wasHigh = pin.isHigh;
    pin.onWrite(() => {
      if (pin.isHigh !== wasHigh) listener((wasHigh = pin.isHigh), this.header.clock.nowUs);
    });
  }

  /** Boots, or reboots, and waits for the prompt. */
  powerUp(): void {
    this.restart(0);
    this.awaitPrompt();
  }

  /** Types without waiting, as for a line that keeps the interpreter busy. What it prints counts as unasked. */
  send(line: string): void {
    this.machine.send(Buffer.from(`${QUIET}${line}\n`));
  }

  /** Runs statements of one line, and returns what they printed. The chip's time passes meanwhile. */
  type(statements: string): string[] {
    const reply = this.exchange(statements);
    if (!reply) this.awaitPrompt();
    return reply ?? [];
  }

  /** A real prompt has no spectators, so this takes the chip's time too. A reset does not cost it the answer. */
  peek(statements: string): string[] {
    return this.exchange(statements) ?? this.type(statements);
  }

  takePrinted(): string[] {
    return this.printed.splice(0);
  }

  advance(seconds: number): void {
    const { clock } = this.header;
    for (const endUs = clock.nowUs + seconds * 1e6; endUs - clock.nowUs > 0.01;)
      this.runSlice(Math.min(SLICE_US, endUs - clock.nowUs));
  }

  readStored(name: string): string | undefined {
    if (!this.stored.has(name)) {
      const base64 = this.peek(`${OWN}.print(btoa(require("Storage").read(${quote(name)})||""))`).at(-1);
      this.stored.set(name, base64 ? atob(base64) : undefined);
    }
    return this.stored.get(name);
  }

  close(): void {}

  /** Espruino makes room for the file. Its bytes then go straight into the flash, which saves emulating an upload. */
  private store(name: string, contents: string): void {
    const { machine } = this;
    const file = `require("Storage").read(${quote(name)})`;
    this.send(
      `require("Storage").write(${quote(name)},"\\xff",0,${contents.length});print("at",E.getAddressOf(${file},true))`,
    );
    let answer: RegExpExecArray | null;
    while (
      !(answer = /at (\d+)\r/.exec(machine.heard)) &&
      machine.nowUs < LONGEST_LINE_S * 1e6 &&
      !machine.resetReason
    )
      machine.run(SLICE_US);
    if (!answer) throw new Error("the firmware in ESPRUINO_RP2040 did not come to Espruino's prompt");
    machine.flash.set(Buffer.from(contents, 'latin1'), Number(answer[1]) - FLASH_ADDRESS);
  }

  private restart(resetReason: number): void {
    this.machine = new Machine(this.bootrom, this.machine.flash, resetReason);
    this.machine.onFlashWrite = () => this.stored.clear();
    this.header.attach(this.machine.mcu);
    this.interrupts.watch(this.machine.mcu);
  }

  private awaitPrompt(): void {
    if (!this.exchange('')) throw new Stuck('the board reset itself as it started');
  }

  /** False if the chip was reset. */
  private runSlice(durationUs: number): boolean {
    const { machine } = this;
    machine.run(durationUs);
    this.header.update();
    if (machine.heard.includes('\n')) {
      const lines = machine.heard.split('\n');
      machine.heard = lines.pop()!;
      this.printed.push(...lines.map(textOf));
    }
    if (!machine.resetReason) return true;
    this.printed.push('[sim] the watchdog reset the board');
    this.restart(machine.resetReason);
    return false;
  }

  /** Undefined if the chip was reset before the line had run. */
  private exchange(statements: string): string[] | undefined {
    const [begin, end] = ['<<', '>>'].map((sign) => `${sign} line ${++this.linesTyped}`);
    const print = (expression: string): string => `${OWN}.print(${expression});`;
    this.send(`${print(quote(begin))}try{${statements}}catch(e){${print('"Uncaught "+e')}}${print(quote(end))}`);
    const lastS = this.seconds + LONGEST_LINE_S;
    for (let seen = this.printed.length; !this.printed.includes(end, seen);) {
      seen = this.printed.length;
      if (this.seconds > lastS) throw new Stuck(`the program was stuck in a loop for ${LONGEST_LINE_S} s`);
      if (this.runSlice(SLICE_US)) continue;
      this.printed = this.printed.filter((line) => !line.endsWith(begin));
      return undefined;
    }
    // The prompt may stand before the first mark.
    const first = this.printed.findIndex((line) => line.endsWith(begin));
    return this.printed.splice(first, this.printed.indexOf(end) + 1 - first).slice(1, -1);
  }
}
