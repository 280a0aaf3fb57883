/** For printing and storing: Espruino writes a fraction with 11 digits. */
export function toHundredths(value: number): number {
  return Math.round(value * 100) / 100;
}
