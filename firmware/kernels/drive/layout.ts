// The words that the drive kernel shares with the firmware; layout.h has them as a struct.
// Lengths are whole micrometres from the south-west post of the start cell, and angles whole millidegrees
// anticlockwise from east. Times wrap at 32 bits.

// What the kernel keeps up to date.
export const X_UM = 0;
export const Y_UM = 1;
/** It counts whole turns too. */
export const HEADING_MDEG = 2;
/** How far it veers to the left because one wheel is larger. */
export const DRIFT_MDEG_PER_M = 3;
/** How much further it turns than it means to, because the track is narrower. */
export const OVERTURN_PPM = 4;
export const SPEED_UM_PER_S = 5;
/** How far it is to the left of its path. */
export const OFFSET_UM = 6;
/** The heading of the path at the mark, and the way from there to its end. */
export const COURSE_MDEG = 7;
export const LEFT_UM = 8;
/** Counts the ends of walls and posts that came where they should. The firmware clears it. */
export const EDGES = 9;
export const EVENTS = 10;

// What the firmware sets as it goes.
/** The events that a tick is to return, once each. */
export const WANTED = 11;
export const NOW_US = 12;
export const CORRECTS = 13;
/** The share of the path's speeds that it drives at. */
export const PACE_PERCENT = 14;
/** For `ADD_LEG` and `PIVOT`. */
export const TOP_MM_PER_S = 15;
/** For `ADD_LEG`, at its two ends; see `BEND_UM`. Each leg begins with the bend at the end of the last. */
export const BEND = 16;
export const END_BEND = 17;
/**
 * While this is set, each move is followed by half a cell that gives way to the next move. A mouse that gets that far
 * has yet to decide, so it slows down for a `LATE_TURN`, and then stops in the centre of the cell.
 */
export const ENDS_OPEN = 18;

// The rig's measures.
/** What a step of one wheel covers, and how far it turns the mouse. */
export const STEP_NM = 19;
export const STEP_UDEG = 20;
/** How much longer than the rig's a tick is. All motion is as much slower, so a tick covers the same ground. */
export const SLOW_PERCENT = 21;
export const TICK_HZ = 22;
export const TRACK_UM = 23;
export const ACCELERATION_MM_PER_S2 = 24;
export const SIDEWAYS_MM_PER_S2 = 25;
/** It has arrived when it is this near. */
export const NEAR_UM = 26;
/** A cell's walls are read when its centre is this near the mark, which is a tick ahead of the mouse. */
export const READ_AT_UM = 27;
export const TIMER = 28;
export const TIMER_MHZ = 29;

// What `SURVEY` finds, and so does a tick that returns `IN_SIGHT`.
/** Of the cell where the path ends: `FRONT_WALL`, `RIGHT_WALL` and `LEFT_WALL`. */
export const WALLS = 30;
/** The standard deviation of its place from side to side. */
export const DOUBT_UM = 31;
export const KNOWS_BIAS = 32;

// The left wheel and then the right: the rate to set, its direction, and when the firmware had set it.
export const LEFT_WHEEL = 33;
export const RIGHT_WHEEL = 36;
export const HZ = 0;
export const FORWARD = 1;
export const WRITTEN_US = 2;

// The four sensors, from left to right.
export const EYES = 39;
export const EYE_WORDS = 14;
export const AHEAD_UM = 0;
export const ASIDE_UM = 1;
/** Of the beam's angle to the left, times `ONE`. */
export const COS = 2;
export const SIN = 3;
/** What it reads from the centre of a cell with a wall on its side. */
export const CENTRED_MM = 4;
/** It may be saturated if it reads less. */
export const LEAST_MM = 5;
/** Whether its level falls with the square of the distance, and with a slant. Otherwise it falls with the distance. */
export const REFLECTS = 6;
/** For a sensor that knows only near from far, the distance at which it switches. Otherwise 0. */
export const SWITCH_UM = 7;
/** Its level at 1 mm. */
export const STRENGTH = 8;
/** The firmware's reading, out of `FULL_LEVEL`. */
export const LEVEL = 9;
/** Its last three distances, the latest first. */
export const MM = 10;
export const LAST_MM = 11;
export const OLDER_MM = 12;
export const DUE_UM = 13;

// A turn is a straight, a ramp of rising curvature, an arc, the ramp in reverse, and a straight.
export const TURNS = EYES + 4 * EYE_WORDS;
export const TURN_WORDS = 6;
export const LEAD_IN_UM = 0;
export const RAMP_UM = 1;
export const ARC_UM = 2;
export const LEAD_OUT_UM = 3;
export const ARC_BEND = 4;
export const TURN_MM_PER_S = 5;
/** The turns lie in the order of the kinds of move. A diagonal is none, so the search's right angle takes its place. */
export const SEARCH_TURN = 5;
/** A tighter one, which begins further into the cell. */
export const LATE_TURN = 8;

export const SHARED_WORDS = TURNS + 9 * TURN_WORDS;
/** The native kernel keeps the rest of its state after those. */
export const DRIVE_WORDS = SHARED_WORDS + 180;

export const FULL_LEVEL = 4096;
export const NOTHING_MM = 999;
export const FRONT_WALL = 1;
export const RIGHT_WALL = 2;
export const LEFT_WALL = 8;
export const SIDE_WALLS = RIGHT_WALL | LEFT_WALL;

// What a timer does on a new rate: it runs on, restarts, or restarts if the period changed and keeps its old duty once.
export const RUNS_ON = 0;
export const RESTARTS = 1;
export const PRELOADS = 2;
