// The twin of path.ts.
enum { OUTER_UNIT = 3754951, BRAKING = 940 };

HELPER int outerOf(Shared *shared, int bend) { return size(scale(bend, shared->trackUm, OUTER_UNIT)); }

/** At the speed in `topMmPerS`. The firmware asks for room first; a leg that has none is dropped. */
HELPER void add(Drive *drive, int lengthUm, int bend, int endBend) {
  Shared *shared = drive->shared;
  if (!lengthUm || drive->legCount == MOST_LEGS) return;
  if (drive->isOpen) shared->leftUm -= drive->legs[--drive->legCount].lengthUm;
  drive->isOpen = 0;
  Leg *leg = drive->legs + drive->legCount++;
  leg->lengthUm = lengthUm;
  leg->bend = bend;
  leg->change = endBend - bend;
  leg->topSquared = shared->topMmPerS * shared->topMmPerS;
  leg->outer = 1000 + outerOf(shared, most(size(bend), size(endBend)));
  leg->steering = scale(outerOf(shared, leg->change), 1000000, lengthUm);
  leg->endSquared = leg->endsOnGrid = 0;
  shared->leftUm += lengthUm;
}

HELPER int limitSquared(Shared *shared, Leg *leg, int beforeUm) {
  int reachUm = scale(2000, most(0, beforeUm), leg->outer);
  int free = leg->endSquared + scale(BRAKING * shared->acceleration, reachUm, 1000000);
  int braked = scale(1000, free, 1000 + scale(leg->steering, reachUm, 1000000));
  return least(leg->topSquared, most(leg->endSquared, braked));
}

HELPER void addLeg(Drive *drive, int lengthUm) {
  Shared *shared = drive->shared;
  add(drive, lengthUm, shared->bend, shared->endBend);
  if ((shared->bend = shared->endBend)) return;
  Leg *last = drive->legs + drive->legCount - 1;
  last->endsOnGrid = 1;
  if (shared->endsOpen) {
    int topMmPerS = shared->topMmPerS;
    shared->topMmPerS = shared->turns[SEARCH_TURN].mmPerS;
    add(drive, HALF_CELL_UM, 0, 0);
    shared->topMmPerS = topMmPerS;
    (++last)->endsOnGrid = drive->isOpen = 1;
  }
  for (Leg *leg = last; leg > drive->legs; leg--) {
    int squared = limitSquared(shared, leg, leg->lengthUm);
    if (squared == leg[-1].endSquared) break;
    leg[-1].endSquared = squared;
  }
  if (drive->isOpen) last->topSquared = shared->turns[LATE_TURN].mmPerS * shared->turns[LATE_TURN].mmPerS;
}

static void addTurn(Drive *drive, Turn *turn, int side) {
  Shared *shared = drive->shared;
  int bend = side * turn->bend, topMmPerS = shared->topMmPerS;
  add(drive, turn->leadInUm, 0, 0);
  shared->topMmPerS = turn->mmPerS;
  add(drive, turn->rampUm, 0, bend);
  add(drive, turn->arcUm, bend, bend);
  add(drive, turn->rampUm, bend, 0);
  shared->topMmPerS = topMmPerS;
  addLeg(drive, turn->leadOutUm);
}

HELPER void snap(Drive *drive) {
  drive->markXUm = nearest(drive->markXUm, HALF_CELL_UM);
  drive->markYUm = nearest(drive->markYUm, HALF_CELL_UM);
  drive->shared->courseMdeg = nearest(drive->shared->courseMdeg, QUARTER_TURN / 2);
}

HELPER void clearPath(Drive *drive) {
  snap(drive);
  drive->legCount = drive->isOpen = drive->alongUm = drive->shared->leftUm = 0;
}

HELPER int bendAt(Leg *leg, int alongUm) { return leg->bend + scale(leg->change, alongUm, leg->lengthUm); }

HELPER void slide(Drive *drive, int um) {
  Shared *shared = drive->shared;
  int turnMdeg = times(um, bendAt(drive->legs, drive->alongUm + (um >> 1)));
  int midway = shared->courseMdeg + (turnMdeg >> 1);
  drive->markXUm += times(um, cosine(midway));
  drive->markYUm += times(um, cosine(midway - QUARTER_TURN));
  drive->alongUm += um;
  shared->courseMdeg += turnMdeg;
  shared->leftUm -= um;
}

HELPER void advance(Drive *drive, int um) {
  Leg *legs = drive->legs;
  for (int restUm; drive->legCount > 1 && um >= (restUm = legs->lengthUm - drive->alongUm); um -= restUm) {
    slide(drive, restUm);
    if (legs->endsOnGrid) snap(drive);
    drive->alongUm = 0;
    volatile int *word = (int *)legs, *end = (int *)(legs + --drive->legCount);
    for (; word < end; word++) *word = word[sizeof(Leg) / sizeof(int)];
  }
  slide(drive, um);
}
