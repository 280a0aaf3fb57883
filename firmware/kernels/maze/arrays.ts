/** The views of a maze's words that the firmware has made already, and lends to the twins. */
export interface Arrays {
  words: Int32Array;
  cells: Uint8Array;
  steps: Int8Array;
  marks: Uint8Array;
  /** From the last flood, until the next search for the fastest route. */
  flooded: Int32Array;
  /** The heading of each step of the route. */
  route: Uint8Array;
  /** For each cell, a bit for each wall that the route passes through. */
  crossed: Uint8Array;
}
