// The twin of motion.ts.
enum { SETTLE_UM = 90000, HEADROOM = 935, PIVOT_BRAKING = 556, CRAWL_UM_PER_S = 10000 };

HELPER int wheelUm(Shared *shared, int turnMdeg) { return scale(turnMdeg, shared->trackUm, 2 * MDEG_PER_RADIAN); }
HELPER int isRolling(Drive *drive) { return drive->wheels[0].umPerS | drive->wheels[1].umPerS; }

HELPER void roll(Drive *drive, int speedUmPerS, int elapsedUs) {
  Shared *shared = drive->shared;
  int steerUmPerS = wheelUm(shared, drive->turnMdegPerS - biasOf(shared, speedUmPerS, drive->turnMdegPerS));
  int change = 1 + scale(shared->acceleration, elapsedUs, HEADROOM);
  drive->starts = rollWheel(drive, 0, speedUmPerS - steerUmPerS, change);
  drive->starts |= rollWheel(drive, 1, speedUmPerS + steerUmPerS, change);
}

HELPER void turnOnTheSpot(Drive *drive, int headingMdeg, int elapsedUs) {
  Shared *shared = drive->shared;
  int speed = drive->wheelUmPerS;
  int leftUm = wheelUm(shared, shared->courseMdeg - headingMdeg);
  int farUm = size(leftUm) < shared->nearUm ? 0 : size(leftUm);
  int roomUm = most(0, farUm - divide(size(speed), 2 * shared->tickHz));
  int stoppable = 1000 * root(scale(shared->acceleration, roomUm, PIVOT_BRAKING));
  int wanted = least(least(drive->pivotUmPerS, stoppable), farUm * shared->tickHz);
  int change = scale(shared->acceleration, elapsedUs, 1000);
  drive->wheelUmPerS = clamp(leftUm < 0 ? -wanted : wanted, speed - change, speed + change);
  drive->turnMdegPerS = scale(drive->wheelUmPerS, 2 * MDEG_PER_RADIAN, shared->trackUm);
  roll(drive, 0, elapsedUs);
  if (!farUm && !isRolling(drive)) drive->pivotUmPerS = drive->wheelUmPerS = drive->turnMdegPerS = 0;
}

HELPER int speedFor(Drive *drive, Leg *leg, int aheadUm, int elapsedUs) {
  Shared *shared = drive->shared;
  int speed = shared->speedUmPerS, pace = shared->pacePercent;
  int beforeUm = leg->lengthUm - drive->alongUm - aheadUm - divide(speed, 2 * shared->tickHz);
  int leftUm = least(CELL_UM, shared->leftUm - aheadUm);
  int limit = least(10 * pace * root(limitSquared(shared, leg, beforeUm)),
                    leftUm < shared->nearUm ? 0 : leftUm * shared->tickHz);
  int steering = scale(leg->steering, scale(speed, speed, 1000000), 1000000);
  int gain = most(0, scale(shared->acceleration, pace * pace, 10000) - steering);
  int loss = most(1 + (shared->acceleration >> 3), shared->acceleration - steering);
  return clamp(limit, speed - scale(loss, elapsedUs, leg->outer), speed + scale(gain, elapsedUs, leg->outer));
}

HELPER void follow(Drive *drive, int headingMdeg, int elapsedUs, int lagUs) {
  Shared *shared = drive->shared;
  int cos = drive->locator.cos, sin = drive->locator.sin;
  int eastUm = shared->state[X] - drive->markXUm, northUm = shared->state[Y] - drive->markYUm;
  int aheadUm = dot(eastUm, cos, northUm, sin) + scale(shared->speedUmPerS, lagUs, 1000000);
  shared->offsetUm = dot(northUm, cos, eastUm, -sin);
  int abreastMdeg = shared->courseMdeg + times(aheadUm, bendAt(drive->legs, drive->alongUm));
  int speed = shared->speedUmPerS = speedFor(drive, drive->legs, aheadUm, elapsedUs);

  advance(drive, aheadUm + divide(speed, shared->tickHz));
  int astrayMdeg = scale(shared->offsetUm, MDEG_PER_RADIAN, SETTLE_UM) + 2 * (headingMdeg - abreastMdeg);
  int wanted = (shared->courseMdeg - abreastMdeg) * shared->tickHz - scale(speed, astrayMdeg, SETTLE_UM);
  int grip = scale(shared->sideways, 1050 * MDEG_PER_RADIAN, most(CRAWL_UM_PER_S, speed));
  drive->turnMdegPerS = clamp(wanted, -grip, grip);
  roll(drive, speed, elapsedUs);
  if (speed || shared->leftUm >= shared->nearUm || isRolling(drive)) return;
  advance(drive, shared->leftUm);
  clearPath(drive);
}

static void halt(Drive *drive) {
  Shared *shared = drive->shared;
  shared->rates[0].hz = shared->rates[1].hz = shared->speedUmPerS = 0;
  drive->pivotUmPerS = drive->wheelUmPerS = drive->turnMdegPerS = 0;
  drive->wheels[0].umPerS = drive->wheels[1].umPerS = 0;
  clearPath(drive);
}

static void steer(Drive *drive, int elapsedUs, int lagUs) {
  int headingMdeg = drive->shared->state[HEADING] + scale(drive->turnMdegPerS, lagUs, 1000000);
  if (drive->pivotUmPerS) turnOnTheSpot(drive, headingMdeg, elapsedUs);
  else follow(drive, headingMdeg, elapsedUs, lagUs);
}
