// The numbers that the planner and the interpreter's side of it exchange.

// What the mouse is doing, in the order of `PHASES`.
export const IDLE = 0;
export const SEARCHING = 1;
export const PROVING = 2;
export const RETURNING = 3;
export const TRAVELLING = 4;

// In the order of `STRATEGIES`. All from `BY_RIGHT` on keep a stack of junctions.
export const BY_AUTO = 0;
export const BY_WEIGHTED = 2;
export const BY_RIGHT = 3;
export const BY_LEFT = 4;
export const BY_RANDOM = 6;
export const BY_CENTRIPETAL = 7;

// In the order of `PROOFS`.
export const PROVE_CELLS = 1;
export const PROVE_NONE = 2;

/** In place of a cell's walls. */
export const NOT_READ = -1;

// How a call that thinks has ended.
export const DECIDED = 0;
/** Its effort is spent, and `think` must be called again. */
export const THINKING = 1;
/** It has made the walls that shut it in unknown, and stays in its cell. */
export const SUSPECT_WALLS = 2;

/** What one call may think: some 50 ms of a Pico, whose wheels need no interpreter, or else a third of an ESP32's tick. */
export const COMPILED_EFFORT = 51200;
export const INTERPRETED_EFFORT = 32;
