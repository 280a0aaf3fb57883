// The memory of the flood and the fastest-route kernels. layout.ts says what it holds.
typedef unsigned char Byte;
typedef unsigned short Half;

enum { CELLS, MARKS, WAYS, ROUTE, CROSSED, QUEUE, DUE = 7, DISTANCES = 9, COSTS = 9, TURNED = 41, TIMES = 43 };
enum { RIGHT = 1, BACK, LEFT, GOAL = 0x10, START = 0x20 };

typedef struct {
  int count, width, stride, start, longestSide, routeLength;
  int order, head, queued, phase, best, state, unitMs, timesFilled;
  int paces[3], top, acceleration, turnMs[72];
  /** For what would not fit on the stack. */
  int scratch[18];
  Byte arrays[];
} Maze;

#define HELPER static __attribute__((noinline))
#define ARRAY(maze, Type, strides) ((Type *)((maze)->arrays + (strides) * (maze)->stride))

HELPER int stepOf(Maze *maze, int heading) {
  int step = heading & 1 ? 1 : maze->width;
  return heading & BACK ? -step : step;
}

HELPER void clear(Maze *maze, int strides, int length, int word) {
  int *first = ARRAY(maze, int, strides);
  for (int *end = (int *)((Byte *)first + length * maze->stride); end > first;) *--end = word;
}

static inline __attribute__((always_inline)) void enqueue(Maze *maze, Half *queue, int cell) {
  int tail = maze->head + maze->queued++;
  queue[tail < maze->count ? tail : tail - maze->count] = cell;
}

static inline __attribute__((always_inline)) void dequeue(Maze *maze) {
  if (++maze->head == maze->count) maze->head = 0;
  maze->queued--;
}

HELPER int extendRoute(Maze *maze, int cell, int heading) {
  int next = cell + stepOf(maze, heading);
  ARRAY(maze, Byte, ROUTE)[maze->routeLength++] = heading;
  ARRAY(maze, Byte, CROSSED)[cell] |= 1 << heading;
  ARRAY(maze, Byte, CROSSED)[next] |= 1 << (heading ^ BACK);
  return next;
}
