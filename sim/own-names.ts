// A person may give any name at the prompt another meaning, as in `var start = 10, stop = 170`. So the tools use none.

/**
 * The object in which a bundle keeps its commands and Espruino's `print`, `E` and `JSON`, under a key that no variable
 * can have. A board with some other program has only its globals.
 */
export const OWN = '(this["#"]||this)';

/** Does nothing on a board that runs no robot. */
export const STOP = `if(typeof ${OWN}.stop=="function")${OWN}.stop()`;
export const STATUS = `${OWN}.status()`;
export const BUSY = `${OWN}.busy()`;
export const HAS_ROBOT = `(typeof ${OWN}.busy=="function")`;
