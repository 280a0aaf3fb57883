import type { BoardProfile } from '../../board-profiles/boards/profile.ts';
import type { Pull } from '../ports/pins.ts';
import type { Store } from '../ports/system.ts';
import { SteppedClock } from './clock.ts';
import type { Faults } from './faults.ts';
import { MockPin } from './pin.ts';
import { outlivesReset, spoilsPulse } from './pwm-traits.ts';
import { ChipRefusal } from './refusal.ts';
import { createMockStore } from './store.ts';
import { TimerLedger } from './timers.ts';
import { createWave } from './waves.ts';

export type Traffic = { atUs: number } & (
  | { kind: 'level'; pin: string; high: boolean }
  | { kind: 'pwm'; pin: string; duty: number; hz: number }
  | { kind: 'read'; pin: string; value: number }
  | { kind: 'i2c-write' | 'i2c-read'; address: number; bytes: number[] }
);

export interface I2cDevice {
  write(bytes: number[]): void;
  read(count: number): number[];
}

/** Espruino polls a clock line that is held low 100,000 times for each bit. A poll is taken to last 25 cycles. */
const STRETCH_CYCLES_A_BYTE = 9 * 100_000 * 25;

/** The one fake chip under both the mock ports and the simulator. Its methods follow Espruino's functions. */
export class Chip {
  latchWrites = 0;
  readonly clock = new SteppedClock();
  readonly profile: BoardProfile;
  readonly faults: Faults;
  readonly store: Store;
  onTraffic: ((traffic: Traffic) => void) | undefined;
  private readonly pins = new Map<string, MockPin>();
  private readonly devices = new Map<string, I2cDevice>();
  private readonly timers: TimerLedger;
  private watchdog: { timeoutUs: number; fedUs: number; expired: boolean } | undefined;

  constructor(profile: BoardProfile, faults: Faults = {}) {
    this.profile = profile;
    this.faults = faults;
    this.store = createMockStore(profile.storageBytes, faults);
    this.timers = new TimerLedger(profile, this.pins);
    for (const name of Object.keys(profile.pins)) this.pins.set(name, new MockPin(this.clock));
    this.clock.lateness = (dueUs) => {
      const late = faults.timerLateMs ?? 0;
      return Math.round(1000 * (typeof late === 'number' ? late : late(dueUs / 1e6)));
    };
  }

  pin(name: string): MockPin {
    const pin = this.pins.get(name);
    if (!pin) throw new ChipRefusal(`the ${this.profile.title} has no pin ${name}`);
    return pin;
  }

  pinMode(name: string, pull: Pull): void {
    this.pin(name).pull = pull;
    this.pin(name).isManual = false;
    this.pin(name).setLevel(undefined);
  }

  /** `pinMode(pin, "output")`. */
  makeOutput(name: string): void {
    this.digitalWrite(name, !this.pin(name).pwm && this.pin(name).isHigh);
    this.pin(name).isManual = true;
  }

  digitalWrite(name: string, high: boolean): void {
    const pin = this.pin(name);
    if (this.profile.pins[name].inputOnly) throw new ChipRefusal(`${name} is an input only`);
    this.timers.release(name);
    pin.setLevel(high);
    this.onTraffic?.({ atUs: this.clock.nowUs, kind: 'level', pin: name, high });
  }

  /** A write to a port's register, which shows only on a pin that is a plain output. */
  writeLatch(name: string, high: boolean): void {
    this.latchWrites++;
    if (this.pin(name).writeLatch(high))
      this.onTraffic?.({ atUs: this.clock.nowUs, kind: 'level', pin: name, high });
  }

  digitalRead(name: string): number {
    return this.read(name, (level) => Number(level >= 0.5));
  }

  /** Twelve bits. */
  analogRead(name: string): number {
    this.pin(name);
    if (!this.profile.pins[name].adc) throw new ChipRefusal(`${name} has no analog input`);
    return this.read(name, (level) => Math.max(0, Math.min(4095, Math.round(level * 4096))) / 4096);
  }

  analogWrite(name: string, wantedDuty: number, hz: number): void {
    const pin = this.pin(name);
    const duty = Math.max(0, Math.min(1, wantedDuty));
    this.timers.claim(name, duty, hz);
    if (spoilsPulse(this.profile.family, pin)) pin.spoiltPulses++;
    pin.setPwm(pin.wave ?? createWave(this.profile), duty, hz);
    this.onTraffic?.({ atUs: this.clock.nowUs, kind: 'pwm', pin: name, duty, hz });
  }

  /** `bus` is the two pins, as "SCL SDA". A device brings its own pull-up. */
  connect(bus: string, address: number, device: I2cDevice): void {
    this.pin(bus.split(' ')[0]).drive(true);
    this.devices.set(`${bus} ${address}`, device);
  }

  i2cWrite(bus: string, address: number, bytes: number[]): void {
    this.reach(bus, address, bytes.length)?.write(bytes);
    this.onTraffic?.({ atUs: this.clock.nowUs, kind: 'i2c-write', address, bytes: [...bytes] });
  }

  i2cRead(bus: string, address: number, count: number): number[] {
    const bytes = this.reach(bus, address, count)?.read(count) ?? Array<number>(count).fill(0xff);
    this.onTraffic?.({ atUs: this.clock.nowUs, kind: 'i2c-read', address, bytes });
    return bytes;
  }

  startWatchdog(timeoutS: number): void {
    this.watchdog = { timeoutUs: timeoutS * 1e6, fedUs: this.clock.nowUs, expired: false };
  }

  feedWatchdog(): void {
    if (!this.watchdog) return;
    this.watchdog.expired = this.watchdogExpired;
    this.watchdog.fedUs = this.clock.nowUs;
  }

  get watchdogExpired(): boolean {
    const dog = this.watchdog;
    return !!dog && (dog.expired || this.clock.nowUs - dog.fedUs > dog.timeoutUs);
  }

  /** Pins float and timers stop; the store and the world outside stay as they are. Espruino's `reset()` may do less. */
  reset(isByInterpreter = false): void {
    this.clock.cancelAll();
    this.timers.reset();
    this.watchdog = undefined;
    for (const [name, pin] of this.pins) {
      if (isByInterpreter && outlivesReset(this.profile.family, pin)) continue;
      this.pinMode(name, 'none');
      pin.wave = undefined;
    }
  }

  private read(name: string, convert: (level: number) => number): number {
    const value = convert(Number(this.faults.stuckPins?.[name] ?? this.pin(name).sense()));
    this.onTraffic?.({ atUs: this.clock.nowUs, kind: 'read', pin: name, value });
    return value;
  }

  private reach(bus: string, address: number, byteCount: number): I2cDevice | undefined {
    if (Number(this.faults.stuckPins?.[bus.split(' ')[0]]) < 0.5) {
      this.clock.pause(((1 + byteCount) * STRETCH_CYCLES_A_BYTE * 1e6) / (this.profile.clockHz || Infinity));
      return undefined;
    }
    return this.faults.silentI2c?.includes(address) ? undefined : this.devices.get(`${bus} ${address}`);
  }
}
