// The drive kernel's memory. layout.ts and orders.ts say what each shared word and each order means.
#include "fixed.h"

enum { X, Y, HEADING, DRIFT, OVERTURN, STATES };
enum { TICK, SENSE, SURVEY, PLACE, HALT, PIVOT, ADD_LEG, ADD_LEFT_TURN, ADD_RIGHT_TURN };
enum { STARTS = 1, LOST = 2, SCARED = 4, AT_REST = 8, HAS_ROOM = 16, IN_SIGHT = 32 };
enum { RUNS_ON, RESTARTS, PRELOADS };
enum { FRONT_WALL = 1, RIGHT_WALL = 2, LEFT_WALL = 8 };
enum { SEARCH_TURN = 5, LATE_TURN = 8 };
enum { NOTHING_MM = 999, MOST_LEGS = 12, DRIVE_WORDS = 329 };

typedef struct {
  int hz, forward, writtenUs;
} Rate;

typedef struct {
  int aheadUm, asideUm, cos, sin, centredMm, leastMm, reflects, switchUm, strength, level, mm, lastMm, olderMm, dueUm;
} Eye;

typedef struct {
  int leadInUm, rampUm, arcUm, leadOutUm, bend, mmPerS;
} Turn;

typedef struct {
  int umPerS, sign, steps, sinceUs, age, period, top, half, highFor;
} Wheel;

typedef struct {
  int lengthUm, bend, change, topSquared, outer, steering, endSquared, endsOnGrid;
} Leg;

typedef struct {
  int link[STATES], x, y, lever, total, missUm;
  int cos, sin, eastUm, northUm, turnedMdeg, sweptUm;
  int spreadAtUm, sumEastUm, sumNorthUm, sumForwardUm, sumTurnedMdeg;
} Locator;

typedef struct {
  Eye *eye;
  int fromX, fromY, x, y, isNearPost;
} Beam;

typedef struct {
  int state[STATES], speedUmPerS, offsetUm, courseMdeg, leftUm, edges, events;
  int wanted, nowUs, corrects, pacePercent, topMmPerS, bend, endBend, endsOpen;
  int stepNm, stepUdeg, slowPercent, tickHz, trackUm, acceleration, sideways, nearUm, readAtUm, timer, timerMhz;
  int walls, doubtUm, knowsBias;
  Rate rates[2];
  Eye eyes[4];
  Turn turns[9];
} Shared;

// Thumb reaches 32 words from a pointer in one instruction, so each part is handed round by a pointer of its own.
typedef struct {
  Shared *shared;
  int markXUm, markYUm, alongUm, legCount, isOpen;
  int pivotUmPerS, wheelUmPerS, turnMdegPerS, lastUs, starts;
  int puzzlement, isStale, firstEye;
  Beam beam;
  Locator locator;
  Wheel wheels[2];
  int covariance[STATES][STATES];
  Leg legs[MOST_LEGS];
} Drive;
