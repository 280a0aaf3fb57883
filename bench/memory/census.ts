/** The interpreter's own `E`, and not the simulator's. */
interface Inspector {
  getAddressOf(value: unknown, ofData: boolean): number;
  getSizeOf(value: unknown): number;
}

/**
 * How many more blocks a Pico needs than the Linux build for all that can be reached from `root`. The interpreter runs
 * the text of this function, so it must name nothing outside itself and keep to Espruino's dialect.
 *
 * A block is 13 bytes on a Pico and 27 here. A name holds 4 characters there and 8 here, a string 8 and 20, and each
 * further block of either 9 and 21. An integer lives in its name if it fits 13 bits there, and always here (jsutils.h).
 */
export function extraPicoBlocks(root: object, E: Inspector): number {
  const seen: Record<string, boolean> = {};
  const due: unknown[] = [root];
  let extra = 0;

  function chained(length: number, first: number, further: number): number {
    return Math.ceil(Math.max(0, length - first) / further);
  }

  function countBytes(value: unknown, length: number): void {
    if (length > 20 && E.getAddressOf(value, true)) extra += Math.ceil(length / 13) - Math.ceil(length / 27);
    else extra += chained(length, 8, 9) - chained(length, 20, 21);
  }

  function countFields(value: Record<string, unknown>): void {
    // A closure's scopes, and what an object inherits, are not among its keys.
    due.push(value[typeof value === 'function' ? '\xffsco' : '__proto__']);
    Object.keys(value).forEach(function (name) {
      // A getter is counted, and not run.
      const own = Object.getOwnPropertyDescriptor(value, name);
      const field = (own && own.get) || value[name];
      extra += chained(name.length, 4, 9) - chained(name.length, 8, 21);
      if (typeof field !== 'number') due.push(field);
      else if (field % 1 === 0 && (field < -4096 || field > 4095)) extra++;
    });
  }

  while (due.length) {
    const value = due.pop();
    const key = value && value !== true ? 'at' + E.getAddressOf(value, false) : '';
    if (!key || seen[key]) continue;
    seen[key] = true;
    const view = value as Uint8Array;
    if (typeof value === 'string') {
      // A long string of one block lies in Storage.
      if (value.length <= 20 || E.getSizeOf(value) > 1) countBytes(value, value.length);
    } else if (value instanceof ArrayBuffer) countBytes(value, value.byteLength);
    else if (view.byteLength !== undefined) due.push(view.buffer);
    else countFields(value as Record<string, unknown>);
  }
  return extra;
}
