// The twin of wheel.ts.
enum { LEAST_HZ = 9, LONGEST_US = 1000000 };

HELPER void catchUp(Wheel *wheel, int untilUs, int timerMhz) {
  int elapsedUs = clamp(since(untilUs, wheel->sinceUs), 0, LONGEST_US);
  wheel->sinceUs = untilUs;
  if (!wheel->period) return;
  wheel->age += elapsedUs * timerMhz;
  int periods = divide(wheel->age, wheel->period);
  if (!periods) return;
  wheel->steps += wheel->sign * (periods - (wheel->highFor >= wheel->period));
  wheel->age -= periods * wheel->period;
  wheel->highFor = wheel->half;
}

static void takeUpRate(Shared *shared, Wheel *wheel, Rate *rate) {
  int wasHigh = wheel->sign && wheel->age < wheel->highFor;
  wheel->sign = rate->hz ? 2 * rate->forward - 1 : 0;
  if (!wheel->sign) return;
  int timer = shared->timer, lastTop = wheel->top, lastPeriod = wheel->period;
  int cycles = scale(shared->timerMhz, 1000000, rate->hz);
  int prescale = (cycles >> 16) + 1;
  wheel->top = divide(cycles, prescale);
  wheel->period = prescale * (wheel->top + (timer >> 1));
  wheel->half = prescale * (wheel->top >> 1);
  if (timer != PRELOADS || wheel->period != lastPeriod) {
    wheel->highFor = timer == PRELOADS && lastTop ? prescale * (lastTop >> 1) : wheel->half;
    wheel->age = timer || !lastPeriod ? 0 : scale(wheel->age, wheel->period, lastPeriod);
  }
  if (!wasHigh && wheel->age < wheel->highFor) wheel->steps += wheel->sign;
}

HELPER int countSteps(Shared *shared, Wheel *wheel, Rate *rate) {
  wheel->steps = 0;
  catchUp(wheel, rate->writtenUs, shared->timerMhz);
  takeUpRate(shared, wheel, rate);
  catchUp(wheel, shared->nowUs, shared->timerMhz);
  return wheel->steps;
}

HELPER int rollWheel(Drive *drive, int side, int wantedUmPerS, int changeUmPerS) {
  Shared *shared = drive->shared;
  Wheel *wheel = drive->wheels + side;
  Rate *rate = shared->rates + side;
  int last = wheel->umPerS;
  int next = clamp(wantedUmPerS, last - changeUmPerS, last + changeUmPerS);
  wheel->umPerS = last && (next ^ last) < 0 ? 0 : next;
  int hz = scale(size(wheel->umPerS), 100000, shared->stepNm * shared->slowPercent);
  rate->hz = hz ? most(LEAST_HZ, hz | 1) : 0;
  rate->forward = next > 0;
  return hz && !wheel->sign;
}
