// The twin of beam.ts.
enum { HALF_WALL_UM = 6000, SURENESS = 278, LEAST_VARIANCE = 1000000, GRAZING = 18022, NEAR_POST_UM = 14000 };

HELPER int along(Beam *beam, int x, int y) { return dot(x, beam->x, y, beam->y); }

static void aim(Beam *beam, Locator *locator, Eye *eye) {
  int cos = locator->cos, sin = locator->sin;
  beam->eye = eye;
  beam->fromX = dot(eye->aheadUm, cos, eye->asideUm, -sin);
  beam->fromY = dot(eye->aheadUm, sin, eye->asideUm, cos);
  beam->x = dot(eye->cos, cos, eye->sin, -sin);
  beam->y = dot(eye->cos, sin, eye->sin, cos);
}

HELPER int metFace(Drive *drive, Beam *beam, int readUm, int x) {
  Eye *eye = beam->eye;
  int *state = drive->shared->state;
  int toward = x ? beam->x : beam->y;
  int square = size(toward);
  int lengthUm = eye->reflects ? times(readUm, root(square * ONE)) : readUm;
  int startUm = x ? state[X] + beam->fromX : state[Y] + beam->fromY;
  int middleUm = startUm + times(lengthUm, toward) + (toward < 0 ? -HALF_WALL_UM : HALF_WALL_UM);
  int swingUm = lengthUm + eye->reflects * (lengthUm >> 1);
  int leverUm = x ? -beam->fromY - times(swingUm, beam->y) : beam->fromX + times(swingUm, beam->x);
  x *= ONE;
  focus(drive, x, ONE - x, leverUm);
  return fits(&drive->locator, nearest(middleUm, CELL_UM) - middleUm,
              times(scale(lengthUm, lengthUm, SURENESS), square) + LEAST_VARIANCE,
              eye->switchUm ? movedUm(&drive->locator, x, ONE - x, leverUm) : 0);
}

HELPER int metCorner(Drive *drive, Beam *beam, int nearUm, int isLeaving) {
  int *state = drive->shared->state, switchUm = beam->eye->switchUm;
  int toX = nearest(state[X] + beam->fromX + times(nearUm, beam->x), CELL_UM) - state[X];
  int toY = nearest(state[Y] + beam->fromY + times(nearUm, beam->y), CELL_UM) - state[Y];
  int sweptUm = movedUm(&drive->locator, -beam->y, beam->x, along(beam, toX, toY));
  int sideUm = (sweptUm > 0) == isLeaving ? HALF_WALL_UM : -HALF_WALL_UM;
  int cornerX = beam->y < 0 ? sideUm : -sideUm;
  toX += cornerX;
  toY += beam->x < 0 ? -sideUm : sideUm;
  int lengthUm = along(beam, toX - beam->fromX, toY - beam->fromY);
  int missUm = along(beam, toY - beam->fromY, beam->fromX - toX);
  beam->isNearPost = size(missUm + (sweptUm >> 1)) < NEAR_POST_UM + (size(sweptUm) >> 1);
  if (!beam->isNearPost || size((cornerX ^ beam->x) < 0 ? beam->x : beam->y) <= GRAZING) return 0;

  int isInReach = switchUm ? 25 * lengthUm + 37 * root(focus(drive, beam->x, beam->y, 0)) < 23 * switchUm
                           : size(lengthUm - nearUm) < nearUm >> 2;
  focus(drive, -beam->y, beam->x, along(beam, toX, toY));
  return isInReach && fits(&drive->locator, missUm, LEAST_VARIANCE, sweptUm);
}
