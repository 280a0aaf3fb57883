// The arithmetic of the mouse's tick. drive.ts and the files in drive/ define it, and give the reasons.
#include "drive/layout.h"

#include "drive/wheel.h"
#include "drive/locator.h"
#include "drive/beam.h"
#include "drive/sight.h"
#include "drive/path.h"
#include "drive/motion.h"

enum { LATE_SHIFT = 3, ROOMY_LEGS = 6, SCARY_OFFSET_UM = 9000, SCARY_PUZZLEMENT = 6, LOST_PUZZLEMENT = 20 };

_Static_assert(sizeof(Shared) + sizeof(Drive) == DRIVE_WORDS * sizeof(int), "DRIVE_WORDS is wrong, here and in layout.ts");

HELPER int sinceTick(Drive *drive, int us, int mostUs) {
  return clamp(scale(since(us, drive->lastUs), 100, drive->shared->slowPercent), 0, mostUs);
}

static void tick(Drive *drive) {
  Shared *shared = drive->shared;
  int leftSteps = countSteps(shared, drive->wheels, shared->rates);
  int rightSteps = countSteps(shared, drive->wheels + 1, shared->rates + 1);
  if (leftSteps | rightSteps)
    move(drive, &drive->locator, scale(leftSteps + rightSteps, shared->stepNm, 2000),
         scale(rightSteps - leftSteps, shared->stepUdeg, 1000));
  sense(shared->eyes);
  drive->starts = 0;
  if (drive->pivotUmPerS | drive->legCount) {
    if (shared->corrects) look(drive);
    int periodUs = divide(1000000, shared->tickHz);
    int elapsedUs = sinceTick(drive, shared->nowUs, periodUs + (periodUs >> LATE_SHIFT));
    steer(drive, isRolling(drive) ? elapsedUs : periodUs, sinceTick(drive, shared->rates[0].writtenUs, periodUs));
  }
  drive->lastUs = shared->nowUs;
}

HELPER void survey(Drive *drive, Shared *shared) {
  int strideUm = divide(shared->speedUmPerS, shared->tickHz);
  shared->walls = wallsAhead(shared->eyes, divide(shared->leftUm + 2 * strideUm, 1000));
  shared->doubtUm = root(focus(drive, -drive->locator.sin, drive->locator.cos, 0));
  shared->knowsBias = knowsBias(drive->covariance);
}

static void place(Drive *drive, Shared *shared, int isMeasured) {
  placeLocator(drive, isMeasured);
  drive->markXUm = drive->markYUm = HALF_CELL_UM;
  shared->courseMdeg = QUARTER_TURN;
  drive->puzzlement = shared->offsetUm = 0;
  drive->isStale = 1;
}

static void obey(Drive *drive, Shared *shared, int order, int amount) {
  if (order == TICK) tick(drive);
  else if (order == SENSE) sense(shared->eyes);
  else if (order == SURVEY) survey(drive, shared);
  else if (order == PLACE) place(drive, shared, amount);
  else if (order == HALT) halt(drive);
  else if (order == ADD_LEG) addLeg(drive, amount);
  else if (order == PIVOT) {
    shared->courseMdeg += amount;
    drive->pivotUmPerS = 1000 * shared->topMmPerS;
  } else addTurn(drive, shared->turns + amount, order == ADD_LEFT_TURN ? 1 : -1);
}

int entry(void *memory, int order) {
  Shared *shared = memory;
  Drive *drive = (Drive *)(shared + 1);
  drive->shared = shared;
  obey(drive, shared, order & 15, order >> 4);

  int events = 0;
  if (drive->puzzlement > LOST_PUZZLEMENT) events = LOST;
  if (drive->puzzlement > SCARY_PUZZLEMENT || size(shared->offsetUm) > SCARY_OFFSET_UM) events |= SCARED;
  if (!(drive->legCount | drive->pivotUmPerS)) events |= AT_REST;
  if (drive->legCount <= ROOMY_LEGS) events |= shared->leftUm > shared->readAtUm ? HAS_ROOM : HAS_ROOM | IN_SIGHT;
  shared->events = events;
  if (order != TICK) return 0;
  events &= shared->wanted;
  shared->wanted -= events;
  if (events & IN_SIGHT) survey(drive, shared);
  return events + drive->starts * STARTS;
}
