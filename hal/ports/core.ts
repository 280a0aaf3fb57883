/**
 * Compiled code, bound to the words that are its memory. `method` is the number that the generated layout gives to a
 * public method of the core's class.
 */
export type Core = (method: number, a?: number, b?: number) => number;

export interface CoreCode {
  /** `words` must be all of its buffer. On a board it is then neither moved nor freed until it is closed. */
  open(words: Int32Array): Core;
  close(words: Int32Array): void;
}

/** A core's generated JavaScript, for a chip that cannot run Thumb code and for the desktop's tools. */
export type Interpret = CoreCode['open'];

export function interpreted(open: Interpret): CoreCode {
  return { open, close() {} };
}
