// Every way that a mouse can go on from a state. Its twin is graph.ts.
enum { FAST_IN_CENTRE = 4, ON_DIAGONAL = 8, STATES_A_CELL = 16, ENDS = GOAL | START, TURNED = 0x10001 };

typedef struct {
  Maze maze;
  // The array can move between calls, so each call sets these again.
  uint8_t *marks;
  uint32_t *pending;
  uint16_t *after, *costs, *times;
  int budget, stage, start, shut, unitMs, head, tail, length;
  /** The state in hand, where its links have got to, and what they set in `pending`. */
  int state, cell, heading, hand, firstHand, flags;
  /** While following the costs: what the state in hand has left to go, and the first link that loses no time. */
  int timeLeft, next, nextHand;
} Search;

_Static_assert(sizeof(Search) <= HEADER_BYTES, "the header is too short");

static void link(Search *s, int mode, int cost);

/** Goes on into the next cell after turning by `hand`, if it can. The next bend is then to the other hand. */
static __attribute__((noinline)) int advance(Search *s, int hand) {
  int heading = (s->heading + hand) & 3;
  if ((((uint8_t *)s)[HEADER_BYTES + s->cell] ^ 0xf0) >> heading & s->shut) return 0;
  s->heading = heading;
  s->cell += s->maze.steps[heading];
  s->hand = hand ^ BACK;
  return 1;
}

static __attribute__((noinline)) void toCentre(Search *s, int spent, const uint16_t *row) {
  if (s->marks[s->cell] & ENDS) {
    link(s, 0, spent + row[REST]);
    return;
  }
  link(s, 0, spent + row[SLOW]);
  link(s, FAST_IN_CENTRE, spent + row[FAST]);
}

static inline void toDiagonal(Search *s, int cost) { link(s, ON_DIAGONAL + 2 * (s->hand - 1), cost); }

/** The turn into a diagonal is the row after the one that ends in a centre. */
static __attribute__((noinline)) void endTurn(Search *s, int cost, const uint16_t *row) {
  toCentre(s, cost, row);
  toDiagonal(s, cost + row[ROW + SLOW]);
}

static __attribute__((noinline)) void toCorner(Search *s, int corner) {
  s->cell = corner;
  s->heading = s->state & 3;
  s->hand = s->firstHand;
  s->flags = TURNED;
}

static void alongDiagonal(Search *s, int spent, int pace) {
  const uint16_t *row = s->times + (STRAIGHT + s->maze.side) * ROW + pace - 2 * SLOW;
  for (; advance(s, s->hand); pace = FAST) {
    s->flags = TURNED;
    toCentre(s, spent + row[pace], s->times + OUT_45 * ROW + 3 * pace);
    row += DIAGONAL_ROW;
    s->flags = 1;
    toDiagonal(s, spent + row[SLOW]);
  }
}

static __attribute__((noinline)) void expand(Search *s, int cost, int withRuns) {
  int state = s->state, onDiagonal = state & ON_DIAGONAL, corner = state >> 4, pace = SLOW;
  s->firstHand = onDiagonal && state & 4 ? LEFT : RIGHT;
  if (!onDiagonal) {
    pace = s->marks[corner] & ENDS ? REST : SLOW + (state >> 2 & 1);
    toCorner(s, corner);
    if (!advance(s, 0)) return;
    corner = s->cell;
  }
  const uint16_t *row = s->times + 3 * pace;
  for (;; s->firstHand = LEFT) {
    toCorner(s, corner);
    if (onDiagonal ? withRuns : advance(s, s->hand)) {
      if (!onDiagonal) endTurn(s, cost, row);
      alongDiagonal(s, onDiagonal ? cost : cost + row[INTO_45 * ROW + FAST], onDiagonal ? SLOW : FAST);
      toCorner(s, corner);
    }
    if (pace != FAST && advance(s, s->firstHand) && advance(s, s->firstHand))
      endTurn(s, cost, row + (onDiagonal ? OUT_135 : TURN_180) * ROW);
    if (onDiagonal) return;
    if (s->firstHand == LEFT) break;
  }
  s->firstHand = 0;
  toCorner(s, state >> 4);
  s->flags = 1;
  for (row += STRAIGHT * ROW; withRuns && advance(s, 0);) toCentre(s, cost, row += ROW);
}
