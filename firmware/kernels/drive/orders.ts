// The argument of the drive kernel is an order plus `AMOUNT` times a whole number.
export const AMOUNT = 16;

/** Takes the levels and the time, and gives the wheels' rates. Returns the events that are wanted, and `STARTS`. */
export const TICK = 0;
/** Turns the levels into distances, and no more. */
export const SENSE = 1;
export const SURVEY = 2;
/** A hand has put it in the start cell, facing north. An amount of 1 says that its bias has been measured. */
export const PLACE = 3;
/** The firmware has stopped the wheels. */
export const HALT = 4;
/** So many millidegrees to the left, from rest. */
export const PIVOT = 5;
/** So many micrometres. A leg that ends straight ends a move, at the centre of a cell or the middle of a wall. */
export const ADD_LEG = 6;
/** The turn of this kind, with `TOP_MM_PER_S` on its straights. */
export const ADD_LEFT_TURN = 7;
export const ADD_RIGHT_TURN = 8;

// Events.
/** A wheel is about to start, so its direction must be set. */
export const STARTS = 1;
/** The walls are not where they should be. */
export const LOST = 2;
/** It is well off its path, or puzzled by what it sees. */
export const SCARED = 4;
export const AT_REST = 8;
/** Any one move can be added. */
export const HAS_ROOM = 16;
/** That, and the walls of the cell where the path ends can be read. */
export const IN_SIGHT = 32;
