// The search for the fastest route. fastest.ts defines it, and gives the reasons.
#include "maze/layout.h"

#include "maze/graph.h"

enum { SEEDING, SPREADING, FOLLOWING };
enum { HOPEFULLY = 2, NEVER = 0xffff, CELL_UM = 180000, DIAGONAL_STEP_UM = 127279 };
/** In links, of which an entry of the time table is worth ten. */
enum { WORK_A_CALL = 900, ENTRY_WORK = 10 };

HELPER unsigned divide(unsigned bits, unsigned by) {
  unsigned rest = 0;
  for (int count = 32; count; count--) {
    rest = rest << 1 | bits >> 31;
    bits <<= 1;
    if (rest >= by) rest -= by, bits++;
  }
  return bits;
}

/** The twin of `runMs` in maze/timing.ts. */
static int runMs(Maze *maze, unsigned um, int first, int last) {
  unsigned square = maze->acceleration * divide(um, 1000) + ((first * first + last * last) >> 1);
  int peak = 0;
  for (int bit = 1 << 13; bit; bit >>= 1) {
    if (peak + bit <= maze->top && (unsigned)(peak + bit) * (peak + bit - 1) < square) peak += bit;
  }
  unsigned lostUm = 10 * divide(50u * ((peak - first) * (peak - first) + (peak - last) * (peak - last)), maze->acceleration);
  return um ? divide(um + lostUm + (peak >> 1), peak) : 0;
}

static void fillTime(Maze *maze, Half *times) {
  int entry = maze->timesFilled++, thirds = divide(entry, 3), row = divide(thirds, 3), count = row - STRAIGHT;
  int um = count < maze->longestSide ? count * CELL_UM : (count - maze->longestSide) * DIAGONAL_STEP_UM;
  int ms = count < 0 ? maze->turnMs[entry] : runMs(maze, um, maze->paces[thirds - 3 * row], maze->paces[entry - 3 * thirds]);
  unsigned units = divide(ms + maze->unitMs - 1, maze->unitMs);
  times[entry] = units > NEVER || (count < 0 && !ms) ? NEVER : units;
}

HELPER int timeLeft(Search *search, int state) {
  return search->costs[(state ^ BACK) - (state & ON_DIAGONAL ? search->steps[state & 3] * 16 : 0)];
}

HELPER void link(Search *search, int state, int cost, int row) {
  Maze *maze = search->maze;
  if (search->next) {
    if (search->next > 0 || cost + timeLeft(search, state) != timeLeft(search, maze->state)) return;
    search->next = state + 1;
    search->nextHand = search->firstHand;
  } else if (cost < search->costs[state] && cost < maze->best) {
    int cell = state >> 4, bit = 1 << (state & 15);
    Half *due = ARRAY(maze, Half, DUE) + cell;
    search->budget--;
    search->costs[state] = cost;
    if (cell == maze->start && !(state & ON_DIAGONAL)) maze->best = cost;
    if (!*due) enqueue(maze, ARRAY(maze, Half, QUEUE), cell);
    *due |= bit;
    if (row < STRAIGHT * ROW) ARRAY(maze, Half, TURNED)[cell] |= bit;
  }
}

static void seed(Search *search, Maze *maze) {
  clear(maze, DUE, 2, 0);
  clear(maze, TURNED, 2, 0);
  clear(maze, COSTS, 32, -1);
  maze->head = maze->queued = 0;
  maze->best = NEVER;
  maze->phase = SPREADING;
  search->budget -= maze->count;
  for (int cell = 0; cell < maze->count; cell++) {
    for (int heading = 0; search->marks[cell] & GOAL && heading < 4; heading++) link(search, cell * 16 + heading, 0, 0);
  }
}

static void spread(Search *search, Maze *maze) {
  int cell = ARRAY(maze, Half, QUEUE)[maze->head], state = cell * 16, bit = 1;
  Half *due = ARRAY(maze, Half, DUE) + cell, *turned = ARRAY(maze, Half, TURNED) + cell;
  for (; !(*due & bit); bit <<= 1) state++;
  int withRuns = *turned & bit;
  *turned &= ~bit;
  if (!(*due &= ~bit)) dequeue(maze);
  if (search->costs[state] < maze->best) expand(search, state, search->costs[state], withRuns);
}

static void beginRoute(Search *search, Maze *maze) {
  int state = maze->start * 16;
  while (search->costs[state] != maze->best) state++;
  maze->state = state ^ BACK;
  maze->phase = FOLLOWING;
  maze->routeLength = 0;
  clear(maze, CROSSED, 1, 0);
}

static void follow(Search *search, Maze *maze) {
  int state = maze->state, cell = state >> 4, heading = state & 3;
  search->next = -1;
  search->budget -= ENTRY_WORK;
  expand(search, state, 0, 1);
  int next = maze->state = search->next - 1, hand = search->nextHand;
  if (!(state & ON_DIAGONAL)) cell = extendRoute(maze, cell, heading);
  while (cell != next >> 4) {
    cell = extendRoute(maze, cell, heading = (heading + hand) & 3);
    if (hand && ((next ^ state) & 3) != BACK) hand ^= BACK;
  }
}

HELPER void restart(Maze *maze, int unitMs) {
  if (maze->unitMs != unitMs) maze->timesFilled = 0;
  maze->unitMs = unitMs;
  maze->phase = SEEDING;
}

int entry(void *memory, int order) {
  Maze *maze = memory;
  Search *search = (Search *)maze->scratch;
  _Static_assert(sizeof(Search) <= sizeof maze->scratch, "the search needs more room");
  if (order) maze->order = order, restart(maze, 1);
  search->maze = maze;
  search->marks = ARRAY(maze, Byte, MARKS);
  search->costs = ARRAY(maze, Half, COSTS);
  search->times = ARRAY(maze, Half, TIMES);
  search->tested = maze->order == HOPEFULLY ? 0x01 : 0x11;
  search->next = 0;
  for (int heading = 0; heading < 4; heading++) search->steps[heading] = stepOf(maze, heading);

  for (search->budget = WORK_A_CALL; search->budget > 0;) {
    if (maze->phase == SEEDING) {
      if (maze->timesFilled == (STRAIGHT + 3 * maze->longestSide) * ROW) seed(search, maze);
      else fillTime(maze, search->times), search->budget -= ENTRY_WORK;
    } else if (maze->phase == FOLLOWING) {
      if (!timeLeft(search, maze->state)) return 0;
      follow(search, maze);
    } else if (maze->queued) spread(search, maze);
    else if (maze->best == NEVER) restart(maze, 2 * maze->unitMs);
    else beginRoute(search, maze);
  }
  return 1;
}
