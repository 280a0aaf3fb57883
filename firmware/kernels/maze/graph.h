// The twin of graph.ts. An expansion takes microseconds here, so it runs to its end.
enum { TURN_90, INTO_45, TURN_180, INTO_135, OUT_45, DIAGONAL, OUT_135, TURN_V90, STRAIGHT };
enum { REST, SLOW, FAST, ROW = 9, FAST_IN_CENTRE = 4, ON_DIAGONAL = 8, ENDS = GOAL | START };

typedef struct {
  Maze *maze;
  Byte *marks;
  Half *costs, *times;
  int tested, steps[4];
  // The link in hand, and the cell in which the turns of its state begin to bend.
  int cell, heading, hand, firstHand, corner, facing;
  /** How much more work this call may do. */
  int budget;
  /** 0 while the costs spread. While the route is laid, -1 until a link is chosen, and then its state plus 1. */
  int next, nextHand;
} Search;

HELPER void link(Search *search, int state, int cost, int row);

static inline __attribute__((always_inline)) int isOpen(Search *search, int cell, int heading) {
  return (search->maze->arrays[cell] >> heading & search->tested) == search->tested - 1;
}

/** Links only what would improve, unless the route is being laid. */
static inline __attribute__((always_inline)) void offer(Search *search, int state, int cost, int row) {
  if (cost < search->costs[state] || search->next) link(search, state, cost, row);
}

HELPER void toCentre(Search *search, int spent, int row) {
  int to = search->cell * 16 + search->heading;
  Half *times = search->times + row;
  search->budget--;
  if (search->marks[search->cell] & ENDS) return link(search, to, spent + times[REST], row);
  offer(search, to, spent + times[SLOW], row);
  offer(search, to + FAST_IN_CENTRE, spent + times[FAST], row);
}

HELPER void toDiagonal(Search *search, int spent, int row) {
  int to = search->cell * 16 + ON_DIAGONAL + 2 * (search->hand - 1) + search->heading;
  offer(search, to, spent + search->times[row + SLOW], row);
}

HELPER void toCorner(Search *search) {
  search->cell = search->corner;
  search->heading = search->facing;
  search->hand = search->firstHand;
}

HELPER int bend(Search *search) {
  int heading = (search->heading + search->hand) & 3;
  if (!isOpen(search, search->cell, heading)) return 0;
  search->heading = heading;
  search->cell += search->steps[heading];
  search->hand ^= BACK;
  return 1;
}

HELPER void alongDiagonal(Search *search, int spent, int pace) {
  for (int row = (STRAIGHT + search->maze->longestSide) * ROW + 3 * pace; bend(search); pace = FAST) {
    toCentre(search, spent + search->times[row + pace], OUT_45 * ROW + 3 * pace);
    toDiagonal(search, spent, row += ROW);
  }
}

/** `row` is that of the way out to a cell's centre; the way on to a diagonal is the next. */
HELPER void turnTightly(Search *search, int cost, int row) {
  toCorner(search);
  if (!bend(search)) return;
  search->hand ^= BACK;
  if (!bend(search)) return;
  toCentre(search, cost, row);
  toDiagonal(search, cost, row + ROW);
}

HELPER void expand(Search *search, int state, int cost, int withRuns) {
  int cell = state >> 4, heading = search->facing = state & 3;
  search->budget -= 2;
  if (state & ON_DIAGONAL) {
    search->corner = cell;
    search->firstHand = state & 4 ? LEFT : RIGHT;
    toCorner(search);
    if (withRuns) alongDiagonal(search, cost, SLOW);
    return turnTightly(search, cost, OUT_135 * ROW + 3 * SLOW);
  }
  if (!isOpen(search, cell, heading)) return;
  int from = 3 * (search->marks[cell] & ENDS ? REST : state & FAST_IN_CENTRE ? FAST : SLOW);
  search->corner = cell + search->steps[heading];
  for (search->firstHand = RIGHT; search->firstHand <= LEFT; search->firstHand += 2) {
    toCorner(search);
    if (!bend(search)) continue;
    toCentre(search, cost, TURN_90 * ROW + from);
    toDiagonal(search, cost, INTO_45 * ROW + from);
    alongDiagonal(search, cost + search->times[INTO_45 * ROW + from + FAST], FAST);
    if (from != 3 * FAST) turnTightly(search, cost, TURN_180 * ROW + from);
  }
  search->firstHand = 0;
  search->heading = heading;
  for (from += STRAIGHT * ROW; withRuns && isOpen(search, cell, heading);) {
    search->cell = cell += search->steps[heading];
    toCentre(search, cost, from += ROW);
  }
}
