// A maze's one array, as layout.ts describes it.
#include <stdint.h>

enum { RIGHT = 1, BACK = 2, LEFT = 3 };
enum { KNOWN = 0x10 };
enum { DOUBTS = 0x0f, GOAL = 0x10, START = 0x20 };
enum { QUEUED = 0x10, DISTANCE_SHIFT = 5, UNREACHED = 0x3fffffe0 };

enum { HEADER_BYTES = 128 };
enum { MARKS = 1, FLOODED = 2, ROUTE = 6, CROSSED = 7, COSTS = 8, FLOOD_QUEUE = 10, DYNAMICS = 40 };

/** Each kernel keeps its own variables after these, in the rest of the header. */
typedef struct {
  int count, room, side, tableUnitMs, bestTime;
  int steps[4];
} Maze;

static inline void *part(Maze *maze, int place) { return (uint8_t *)maze + HEADER_BYTES + place * maze->room; }
