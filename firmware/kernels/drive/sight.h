// The twin of sight.ts.
enum { RANGE_MM = 170, SURE_MM = 100, JUMP_MM = 45, EVERY_UM = 50000, SLACK_MM = 65 };

HELPER void sense(Eye *eye) {
  for (Eye *end = eye + 4; eye < end; eye++) {
    int ratio = divide(eye->strength, most(1, eye->level));
    eye->olderMm = eye->lastMm;
    eye->lastMm = eye->mm;
    eye->mm = least(NOTHING_MM, eye->reflects ? root(ratio) : ratio);
  }
}

HELPER int beyondMm(Eye *eye) {
  return clamp(eye->olderMm, least(eye->mm, eye->lastMm), most(eye->mm, eye->lastMm)) - eye->centredMm;
}

HELPER int seesSide(Eye *eye) { return 3 * beyondMm(eye) < 3 * SLACK_MM + eye->centredMm; }

static int wallsAhead(Eye *eyes, int toCentreMm) {
  return (beyondMm(eyes + 1) + beyondMm(eyes + 2) < 2 * (toCentreMm + SLACK_MM)) * FRONT_WALL +
         seesSide(eyes + 3) * RIGHT_WALL + seesSide(eyes) * LEFT_WALL;
}

static void lookForFace(Drive *drive, Beam *beam, Eye *eye) {
  int readUm = eye->switchUm ? eye->switchUm : eye->mm * 1000;
  int eastWest = metFace(drive, beam, readUm, 1);
  int northSouth = metFace(drive, beam, readUm, 0);
  if (eye->mm < SURE_MM) drive->puzzlement = most(0, drive->puzzlement + (eastWest | northSouth ? -1 : 1));
  if (eastWest == northSouth) return;
  eye->dueUm = (unsigned)drive->locator.sweptUm + EVERY_UM;
  if (eye->mm < eye->leastMm) return;
  if (eastWest) metFace(drive, beam, readUm, 1);
  correct(drive);
}

static int lookForCorner(Drive *drive, Beam *beam, Eye *eye) {
  int nearMm = least(eye->mm, eye->lastMm);
  if (drive->isStale || (nearMm > RANGE_MM && !eye->switchUm)) return 0;
  if (metCorner(drive, beam, eye->switchUm ? scale(4, eye->switchUm, 5) : nearMm * 1000, eye->mm > nearMm)) {
    correct(drive);
    drive->shared->edges++;
  }
  return !beam->isNearPost;
}

HELPER void look(Drive *drive) {
  Beam *beam = &drive->beam;
  int first = drive->firstEye;
  for (int i = first; i < first + 4; i++) {
    Eye *eye = drive->shared->eyes + (i & 3);
    aim(beam, &drive->locator, eye);
    int switched = size(eye->mm - eye->lastMm) > JUMP_MM && lookForCorner(drive, beam, eye);
    int hasDistance = eye->switchUm ? switched : drive->firstEye == first && eye->mm <= RANGE_MM;
    if (hasDistance && since(drive->locator.sweptUm, eye->dueUm) >= 0) {
      drive->firstEye = (i + 1) & 7;
      lookForFace(drive, beam, eye);
    }
  }
  drive->isStale = 0;
}
