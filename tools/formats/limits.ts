// docs/formats.md states these. Each is checked before the memory that it guards is taken.
export const LARGEST_FILE_MB = 4;
export const MOST_MAZE_LINES = 10_000;
export const MOST_TARGETS = 200_000;
/** Of CSV, with its titles and comments. */
export const MOST_ROWS = 250_000;
export const MOST_BAD_TARGETS = 10_000;
export const LONGEST_LINE = 2000;
export const DEEPEST_NESTING = 100;
export const MOST_JSON_VALUES = 50_000;
export const MOST_XML_PARTS = 50_000;
/** The elements that macros and includes may add. A macro that calls itself holds some 4 KB for each. */
export const MOST_XACRO_STEPS = 20_000;
/** In one attribute of a xacro file. */
export const MOST_EXPRESSIONS = 100;
export const MOST_LINKS = 2000;
export const MOST_MOTORS = 64;
/** How many of a file's faults are told at once. */
export const MOST_FAULTS = 20;
