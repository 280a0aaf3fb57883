/** The nearest whole root. Espruino's `Math.sqrt` goes through `exp` and `log`, so its root of 49 is not 7. */
export function root(square: number): number {
  return Math.round(Math.sqrt(square));
}
