import { InputPin } from '../../chips/pins.ts';

/** A limit switch or a stop switch, for compiled code. One reading may be noise from the motors, so two must agree. */
export class Switch {
  readonly pin = new InputPin();
  isTripped = false;
  private wasActive = false;

  /** Believes one reading, since the last may be old. */
  settle(): void {
    this.isTripped = this.wasActive = this.pin.isActive();
  }

  poll(): void {
    const isActive = this.pin.isActive();
    if (isActive === this.wasActive) this.isTripped = isActive;
    this.wasActive = isActive;
  }
}
