// The search for a route. Its twin, fastest.ts, defines it.
#include "maze/layout.h"
#include "maze/times.h"
#include "maze/graph.h"

enum { BY_TIME = 2, HOPEFUL = 4, START_SHIFT = 3, NO_ROUTE = -1, BUSY = -2 };
enum { TABLING, SEEDING, SPREADING, FOLLOWING };
/** What a call may do, and what an entry of the table and a state count for, in links. */
enum { LINKS_A_CALL = 1100, LINKS_AN_ENTRY = 24, LINKS_A_STATE = 4 };

static __attribute__((noinline)) int timeLeft(Search *s, int state) {
  return s->costs[(state ^ BACK) - (state & ON_DIAGONAL ? s->maze.steps[state & 3] * STATES_A_CELL : 0)];
}

static __attribute__((noinline)) void link(Search *s, int mode, int cost) {
  int cell = s->cell, index = mode + s->heading, state = cell * STATES_A_CELL + index;
  s->budget--;
  if (s->stage == FOLLOWING) {
    if (s->next < 0 && cost + timeLeft(s, state) == s->timeLeft) s->next = state, s->nextHand = s->firstHand;
    return;
  }
  if (cost >= s->costs[state] || cost >= s->maze.bestTime) return;
  s->costs[state] = cost;
  if (cell == s->start && mode < ON_DIAGONAL) s->maze.bestTime = cost;
  if (!s->pending[cell]) s->tail = s->after[s->tail] = cell;
  s->pending[cell] |= s->flags << index;
}

/** Adds a step to the route, after turning by `hand`. */
static __attribute__((noinline)) void extend(Search *s, int hand) {
  uint8_t *route = (uint8_t *)s->after, *crossed = route + s->maze.room;
  int from = s->cell;
  advance(s, hand);
  route[s->length++] = s->heading;
  crossed[from] |= 1 << s->heading;
  crossed[s->cell] |= 1 << (s->heading ^ BACK);
}

static __attribute__((noinline)) void clearRoute(Search *s) {
  for (int i = s->maze.room; i--;) s->after[i] = 0;
  s->length = 0;
}

static int walkFlood(Search *s) {
  clearRoute(s);
  if (s->pending[s->cell = s->start] == UNREACHED) return NO_ROUTE;
  s->heading = 0;
  for (int ways; (ways = s->pending[s->cell] & 15);) {
    int turns = BACK << 6 | LEFT << 4 | RIGHT << 2;
    while (!(ways >> ((s->heading + turns) & 3) & 1)) turns >>= 2;
    extend(s, turns);
  }
  return s->length;
}

/** Clears one cell's costs, from the last cell down. */
static void seed(Search *s) {
  s->pending[s->cell] = 0;
  uint32_t *costs = (uint32_t *)s->costs + s->cell * STATES_A_CELL / 2;
  for (int i = STATES_A_CELL / 2; i--;) costs[i] = -1;
  for (s->heading = 0; s->marks[s->cell] & GOAL && s->heading < 4; s->heading++) link(s, 0, 0);
  if (!s->cell--) s->stage = SPREADING;
}

static void table(Search *s) {
  if (s->maze.tableUnitMs == s->unitMs) {
    s->stage = SEEDING;
    s->maze.bestTime = NEVER;
    s->flags = TURNED;
    s->head = s->tail = s->cell = s->maze.count;
    return;
  }
  unsigned time = divide(entryMs((int *)s->times - DYNAMICS_WORDS, s->head, s->maze.side) + s->unitMs - 1, s->unitMs);
  s->times[s->head] = time >> 16 ? NEVER : time;
  s->maze.tableUnitMs = ++s->head == STRAIGHT * ROW + s->maze.side * (ROW + 2 * DIAGONAL_ROW) ? s->unitMs : 0;
  s->budget -= LINKS_AN_ENTRY;
}

static void beginTable(Search *s, int unitMs) {
  s->unitMs = unitMs;
  s->stage = TABLING;
  s->head = 0;
}

static void spread(Search *s) {
  uint32_t pending = s->pending[s->head];
  if (pending) {
    int index = 0;
    while (!(pending >> index & 1)) index++;
    s->pending[s->head] = pending & ~(TURNED << index);
    int cost = s->costs[s->state = s->head * STATES_A_CELL + index];
    if (cost < s->maze.bestTime) expand(s, cost, pending >> 16 >> index & 1);
  } else if (s->head != s->tail) s->head = s->after[s->head];
  else if (s->maze.bestTime == NEVER) beginTable(s, 2 * s->unitMs);
  else {
    int state = s->start * STATES_A_CELL;
    while (s->costs[state] != s->maze.bestTime) state++;
    s->state = state ^ BACK;
    s->stage = FOLLOWING;
    clearRoute(s);
  }
}

static void follow(Search *s) {
  int state = s->state;
  s->next = -1;
  expand(s, 0, 1);
  toCorner(s, state >> 4);
  if (!(state & ON_DIAGONAL)) extend(s, 0);
  for (int hand = s->nextHand; s->cell != s->next >> 4;) {
    extend(s, hand);
    if (hand && ((s->next ^ state) & 3) != BACK) hand ^= BACK;
  }
  s->state = s->next;
}

int entry(Search *s, int order) {
  s->marks = part(&s->maze, MARKS);
  s->pending = part(&s->maze, FLOODED);
  s->after = part(&s->maze, ROUTE);
  s->costs = part(&s->maze, COSTS);
  s->times = (uint16_t *)part(&s->maze, DYNAMICS) + 2 * DYNAMICS_WORDS;
  if (order) {
    s->start = order >> START_SHIFT;
    s->shut = order & HOPEFUL ? 1 : 1 | KNOWN;
    if (!(order & BY_TIME) || s->pending[s->start] == UNREACHED) return walkFlood(s);
    beginTable(s, 1);
  }
  for (s->budget = LINKS_A_CALL; s->budget > 0; s->budget -= LINKS_A_STATE) {
    if (s->stage == SPREADING) spread(s);
    else if (s->stage == SEEDING) seed(s);
    else if (s->stage == TABLING) table(s);
    else if ((s->timeLeft = timeLeft(s, s->state))) follow(s);
    else return s->length;
  }
  return BUSY;
}
