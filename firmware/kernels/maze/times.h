// The table of times. Its twin is times.ts.
enum { REST, SLOW, FAST, TOP, ACCELERATION, TURN_TIMES };
enum { TURN_90, INTO_45, TURN_180, INTO_135, OUT_45, DIAGONAL, OUT_135, TURN_V90, STRAIGHT };
enum { CELL_UM = 180000, DIAGONAL_STEP_UM = 127279 };
enum { ROW = 9, DIAGONAL_ROW = 3, NEVER = 0xffff, DYNAMICS_WORDS = 77 };

static __attribute__((noinline)) unsigned divide(unsigned number, unsigned by) {
  unsigned result = 0;
  for (int bit = 31; bit >= 0; bit--) {
    result <<= 1;
    if (number >> bit >= by) number -= by << bit, result++;
  }
  return result;
}

static int runMs(const int *dynamics, int um, int first, int last) {
  int square = dynamics[ACCELERATION] * divide(um, 1000) + ((first * first + last * last) >> 1);
  int peak = 0;
  for (int bit = 1 << 14; bit; bit >>= 1) {
    int more = peak + bit;
    if (more <= dynamics[TOP] && more * (more - 1) < square) peak = more;
  }
  int lost = (peak - first) * (peak - first) + (peak - last) * (peak - last);
  // 500 times `lost` would not fit in 32 bits.
  int whole = divide(lost, dynamics[ACCELERATION]);
  int part = divide(500 * (lost - whole * dynamics[ACCELERATION]), dynamics[ACCELERATION]);
  return divide(um + 500 * whole + part + (peak >> 1), peak);
}

static __attribute__((noinline)) unsigned entryMs(const int *dynamics, int entry, int side) {
  if (entry < STRAIGHT * ROW) return dynamics[TURN_TIMES + entry] ? dynamics[TURN_TIMES + entry] : INT32_MAX;
  int thirds = divide(entry, 3), to = entry - 3 * thirds, steps = thirds - 3 * (STRAIGHT + side), from, um;
  if (steps < 0) {
    int row = divide(thirds, 3);
    from = thirds - 3 * row;
    um = (row - STRAIGHT) * CELL_UM;
  } else {
    from = SLOW + ((to + 1) >> 1);
    to = SLOW + (to >> 1);
    um = steps * DIAGONAL_STEP_UM;
  }
  return um ? runMs(dynamics, um, dynamics[from], dynamics[to]) : 0;
}
