/** A bus master. A device that does not answer raises no error: writes are lost and reads give 0xff. */
export interface I2c {
  write(address: number, bytes: number[]): void;
  read(address: number, count: number): Uint8Array;
}
