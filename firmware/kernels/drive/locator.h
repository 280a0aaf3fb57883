// The twin of locator.ts.
enum { PLACED = 4000 * 4000, PLACED_HEADING = 1600 * 1600, DRIFTS = 2000 * 2000, OVERTURNS = 8000 * 8000 };
enum { MEASURED = 4, MOST_PLACE = 300000000, MOST_HEADING = 9000000, SPREAD_UM = 25000, GATE = 12 };

HELPER int biasOf(Shared *shared, int forward, int turn) {
  return scale(turn, shared->state[OVERTURN], 1000000) + scale(forward, shared->state[DRIFT], 1000000);
}

HELPER void face(Drive *drive) {
  int headingMdeg = drive->shared->state[HEADING];
  drive->locator.cos = cosine(headingMdeg);
  drive->locator.sin = cosine(headingMdeg - QUARTER_TURN);
}

HELPER void spreadOne(int (*covariance)[STATES], int from, int to, int share) {
  int before = covariance[from][to];
  for (int i = 0; i < STATES; i++) {
    if (i != to) covariance[i][to] = covariance[to][i] += times(covariance[from][i], share);
  }
  covariance[to][to] += times(before + covariance[from][to], share);
}

static void spread(Locator *locator, int (*covariance)[STATES], int sweptUm) {
  spreadOne(covariance, DRIFT, HEADING, fraction(locator->sumForwardUm, 1000000));
  spreadOne(covariance, OVERTURN, HEADING, fraction(locator->sumTurnedMdeg, 1000000));
  spreadOne(covariance, HEADING, X, fraction(-locator->sumNorthUm, MDEG_PER_RADIAN));
  spreadOne(covariance, HEADING, Y, fraction(locator->sumEastUm, MDEG_PER_RADIAN));
  int drivenUm = size(locator->sumForwardUm);
  int slip = drivenUm + (drivenUm >> 1) + 12 * most(0, sweptUm - drivenUm);
  covariance[X][X] += slip + 6 * size(locator->sumEastUm);
  covariance[Y][Y] += slip + 6 * size(locator->sumNorthUm);
  covariance[HEADING][HEADING] += divide(5 * sweptUm - 4 * drivenUm, 200);
}

static void placeLocator(Drive *drive, int isMeasured) {
  int *state = drive->shared->state, (*covariance)[STATES] = drive->covariance;
  state[X] = state[Y] = HALF_CELL_UM;
  state[HEADING] = QUARTER_TURN;
  face(drive);
  for (int i = 0; i < STATES * STATES; i++) ((volatile int *)covariance)[i] = 0;
  covariance[X][X] = covariance[Y][Y] = PLACED;
  covariance[HEADING][HEADING] = PLACED_HEADING;
  covariance[DRIFT][DRIFT] = DRIFTS >> isMeasured * MEASURED;
  covariance[OVERTURN][OVERTURN] = OVERTURNS >> isMeasured * MEASURED;
}

static int knowsBias(int (*covariance)[STATES]) {
  return covariance[DRIFT][DRIFT] <= DRIFTS >> MEASURED && covariance[OVERTURN][OVERTURN] <= OVERTURNS >> MEASURED;
}

HELPER void move(Drive *drive, Locator *locator, int forwardUm, int turnedMdeg) {
  int *state = drive->shared->state, (*covariance)[STATES] = drive->covariance;
  int cos = locator->cos, sin = locator->sin;
  state[HEADING] += locator->turnedMdeg = turnedMdeg + biasOf(drive->shared, forwardUm, turnedMdeg);
  face(drive);
  state[X] += locator->eastUm = times(forwardUm >> 1, cos + locator->cos);
  state[Y] += locator->northUm = times(forwardUm >> 1, sin + locator->sin);
  locator->sumEastUm += locator->eastUm;
  locator->sumNorthUm += locator->northUm;
  locator->sumForwardUm += forwardUm;
  locator->sumTurnedMdeg += turnedMdeg;
  locator->sweptUm += (unsigned)(size(forwardUm) + 2 * size(turnedMdeg));
  int sweptUm = since(locator->sweptUm, locator->spreadAtUm);
  if (sweptUm < SPREAD_UM) return;
  if (covariance[X][X] + covariance[Y][Y] < MOST_PLACE && covariance[HEADING][HEADING] < MOST_HEADING)
    spread(locator, covariance, sweptUm);
  locator->spreadAtUm = locator->sweptUm;
  locator->sumEastUm = locator->sumNorthUm = locator->sumForwardUm = locator->sumTurnedMdeg = 0;
}

HELPER int movedUm(Locator *locator, int x, int y, int leverUm) {
  return dot(locator->eastUm, x, locator->northUm, y) + scale(locator->turnedMdeg, leverUm, MDEG_PER_RADIAN);
}

/** The quantity in focus, of these values of x, y and heading. */
HELPER int weigh(Locator *locator, int *pose) {
  return overOne(product(pose[X], locator->x) + product(pose[Y], locator->y) + product(pose[HEADING], locator->lever));
}

HELPER int focus(Drive *drive, int x, int y, int leverUm) {
  Locator *locator = &drive->locator;
  locator->x = x;
  locator->y = y;
  locator->lever = fraction(leverUm, MDEG_PER_RADIAN);
  for (int i = 0; i < STATES; i++) locator->link[i] = weigh(locator, drive->covariance[i]);
  return locator->total = most(0, weigh(locator, locator->link));
}

HELPER int fits(Locator *locator, int missUm, int variance, int movedUm) {
  locator->missUm = missUm += movedUm >> 1;
  locator->total += variance + scale(movedUm, movedUm, 12);
  return product(missUm, missUm) < product(locator->total, GATE);
}

HELPER void correct(Drive *drive) {
  Locator *locator = &drive->locator;
  for (int i = 0; i < STATES; i++) {
    int gain = fraction(locator->link[i], locator->total);
    drive->shared->state[i] += times(locator->missUm, gain);
    for (int j = i; j < STATES; j++) drive->covariance[j][i] = drive->covariance[i][j] -= times(locator->link[j], gain);
  }
}
