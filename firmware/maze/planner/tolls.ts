// What a flood charges for a step. The kinds are numbered in the order of the tables.

export const PLAIN = 0;
/** A change of heading costs a step too. */
export const WEIGHTED = 1;
export const KNOWN_ONLY = 2;
/** Both sides of an unknown wall are cells not yet entered, so this floods just the ground that is new. */
export const NEW_GROUND = 3;
/** An unknown wall may turn out to be there, so a known way is worth a small detour. */
export const WARY = 4;
/** On the way to an unknown wall of the best route, new ground may settle later ones. */
export const CURIOUS = 5;
/** Of the ways with the fewest cells, those through the fewest unknown walls. */
export const FEWEST_UNKNOWNS = 6;
/** Of the known ways with the fewest cells, those with the fewest turns. */
export const FEWEST_TURNS = 7;

/** No sum of ones along a route can outweigh this. */
const CELL = 1024;

/** Through a wall known to be open, and through one not yet seen. At 0 the step is not taken. */
export const OPEN_TOLLS = [1, 1, 1, 0, 10, 10, CELL + 1, CELL + 1];
export const UNKNOWN_TOLLS = [1, 1, 0, 1, 13, 7, CELL + 2, 0];
