// The flood. Its twin, flood.ts, defines it.
#include "maze/layout.h"

enum { TARGETS = 0x7f, TURNS_COST = 1 << 7, OPEN_SHIFT = 8, UNKNOWN_SHIFT = 12, CELLS_FIRST = 1 << 16 };
enum { STOP_EARLY = 1 << 17, UNTIL_SHIFT = 18 };
enum { STEP = 1 << DISTANCE_SHIFT, CELLS_A_CALL = 350 };

typedef struct {
  Maze maze;
  int head, tail, until, open, unknown, turn;
} Flood;

static int tollIn(int order, int shift) {
  int toll = order >> shift & 15;
  return (toll && order & CELLS_FIRST ? toll + 1024 : toll) << DISTANCE_SHIFT;
}

static void seed(Flood *f, int order, int *flooded, uint16_t *after) {
  const uint8_t *cells = part(&f->maze, 0);
  const uint8_t *marks = part(&f->maze, order & DOUBTS ? CROSSED : MARKS);
  int cell = f->head = f->tail = f->maze.count;
  f->until = order & STOP_EARLY ? order >> UNTIL_SHIFT : cell;
  f->open = tollIn(order, OPEN_SHIFT);
  f->unknown = tollIn(order, UNKNOWN_SHIFT);
  f->turn = order & TURNS_COST ? STEP : 0;
  flooded[cell] = UNREACHED;
  while (cell--) {
    flooded[cell] = UNREACHED;
    if (!marks[cell] || !(marks[cell] & order & TARGETS & ~(cells[cell] >> 4))) continue;
    flooded[cell] = 0;
    f->tail = after[f->tail] = cell;
  }
}

int entry(Flood *f, int order) {
  const uint8_t *cells = part(&f->maze, 0), *marks = part(&f->maze, MARKS);
  int *flooded = part(&f->maze, FLOODED);
  uint16_t *after = part(&f->maze, FLOOD_QUEUE);
  if (order) seed(f, order, flooded, after);

  for (int left = CELLS_A_CALL; f->head != f->tail; left--) {
    if (!left) return 1;
    int cell = f->head = after[f->head];
    int here = flooded[cell] &= ~QUEUED;
    if ((here | (STEP - 1)) >= flooded[f->until]) continue;
    const int *step = f->maze.steps;
    for (unsigned open = ~cells[cell] & 15; open; open >>= 1, step++) {
      if (!(open & 1)) continue;
      int next = cell + *step, old = flooded[next];
      if (old <= here) continue;
      int heading = step - f->maze.steps, way = 1 << (heading ^ BACK), toll = f->open;
      if (!(cells[cell] >> heading & KNOWN)) {
        toll = f->unknown;
        if (marks[next] & ~marks[cell] & GOAL) toll *= f->maze.count;
      }
      int offer = (here & -STEP) + toll;
      if (here && !(here & way)) offer += f->turn;
      if (!toll || old < offer) continue;
      int word = (old - offer >= STEP ? offer | QUEUED : old | f->turn >> 1) | way;
      flooded[next] = word;
      if (word & ~old & QUEUED) f->tail = after[f->tail] = next;
    }
  }
  return 0;
}
