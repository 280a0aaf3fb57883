export interface DigitalOut {
  write(high: boolean): void;
}

export interface DigitalIn {
  read(): boolean;
}

export type Pull = 'up' | 'down' | 'none';

export interface Adc {
  /** The voltage as a fraction of full scale, from 0 to 1. */
  read(): number;
}

export const SERVO_HZ = 50;

/** Pulses at a fixed frequency, as a servo takes them. */
export interface Pwm {
  /** Sets the width of every pulse from now on; 0 sends none. */
  pulse(widthUs: number): void;
}

/** A square wave made by a hardware timer, as a step input takes it. */
export interface PulseTrain {
  /** 0 stops the wave and leaves the pin low. */
  setRate(hz: number): void;
  /** The rising edges sent so far. A change of rate can cut a period short, so this is not rate × time. */
  count(): number;
}
