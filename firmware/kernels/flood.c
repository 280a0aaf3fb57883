// The flood of the maze. flood.ts defines it, and gives the reasons.
#include "maze/layout.h"

enum { UNREACHED = 0x3fffffff, TOLL_MASK = 0x7ff, TURN_TOLL = 1 << 22, LAYS_ROUTE = 1 << 23, CELLS_A_CALL = 700 };
/** Two bits for each turn, the most liked first: none, right, left, back. */
enum { FORWARD_FIRST = RIGHT << 2 | LEFT << 4 | BACK << 6 };

HELPER void seed(Maze *maze, int targets) {
  int stride = maze->stride;
  clear(maze, WAYS, 1, 0);
  clear(maze, DUE, 1, 0);
  clear(maze, DISTANCES, 4, UNREACHED);
  maze->head = maze->queued = 0;
  // It looks at four cells at a time.
  for (int first = 0; first < stride; first += 4) {
    Byte *cells = maze->arrays + first;
    unsigned doubts = *(unsigned *)(cells + CROSSED * stride) & ~(*(unsigned *)cells >> 4);
    unsigned found = (*(unsigned *)(cells + MARKS * stride) | doubts) & targets * 0x01010101;
    for (int cell = first; found; cell++, found >>= 8) {
      if (found & 0xff) ARRAY(maze, int, DISTANCES)[ARRAY(maze, Half, QUEUE)[maze->queued++] = cell] = 0;
    }
  }
}

/** `here` and `there` point into the cells, from which each other array of bytes is whole strides away. */
static inline void reach(Maze *maze, Byte *here, Byte *there, int heading, int distance, int *nextDistance) {
  int stride = maze->stride, order = maze->order, way = 1 << (heading ^ BACK);
  int toll = order & TOLL_MASK;
  if (!(*here >> heading & 16)) {
    toll = order >> 11 & TOLL_MASK;
    if (there[stride] & ~here[stride] & GOAL) toll *= maze->count;
  }
  int turn = order & TURN_TOLL;
  if (!toll) return;
  if (turn && distance && !(here[WAYS * stride] & way)) toll++;
  int gain = *nextDistance - distance - toll;
  if (gain < 0) return;
  *nextDistance -= gain;
  there[WAYS * stride] = gain ? way : there[WAYS * stride] | way;
  if (there[DUE * stride] || !(gain | turn)) return;
  there[DUE * stride] = 1;
  enqueue(maze, ARRAY(maze, Half, QUEUE), there - maze->arrays);
}

HELPER void layRoute(Maze *maze) {
  int cell = maze->start, facing = 0;
  clear(maze, CROSSED, 1, 0);
  maze->routeLength = -(ARRAY(maze, int, DISTANCES)[cell] == UNREACHED);
  for (int ways; (ways = ARRAY(maze, Byte, WAYS)[cell]); cell = extendRoute(maze, cell, facing)) {
    int turns = FORWARD_FIRST;
    while (!(ways >> ((facing + turns) & 3) & 1)) turns >>= 2;
    facing = (facing + turns) & 3;
  }
}

int entry(void *memory, int order) {
  Maze *maze = memory;
  if (order) seed(maze, (maze->order = order) >> 24);
  for (int left = CELLS_A_CALL; maze->queued; left--) {
    if (!left) return 1;
    int cell = ARRAY(maze, Half, QUEUE)[maze->head];
    Byte *here = maze->arrays + cell;
    int *distance = ARRAY(maze, int, DISTANCES) + cell;
    dequeue(maze);
    here[DUE * maze->stride] = 0;
    for (int heading = 0, open = ~*here & 15; open; heading++, open >>= 1) {
      if (!(open & 1)) continue;
      int step = heading & 1 ? 1 : maze->width;
      if (heading & BACK) step = -step;
      if (distance[step] > *distance) reach(maze, here, here + step, heading, *distance, distance + step);
    }
  }
  if (maze->order & LAYS_ROUTE) layRoute(maze);
  return 0;
}
