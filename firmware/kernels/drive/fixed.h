// Whole-number arithmetic for a core with no division and no long multiplication. Every quotient is cut toward zero.
enum { ONE = 32768, MDEG_PER_RADIAN = 57296, CELL_UM = 180000, HALF_CELL_UM = 90000, QUARTER_TURN = 90000 };

#define HELPER static __attribute__((noinline))

static int size(int value) { return value < 0 ? -value : value; }
static int least(int a, int b) { return a < b ? a : b; }
static int most(int a, int b) { return a > b ? a : b; }
HELPER int clamp(int value, int low, int high) { return value < low ? low : value > high ? high : value; }
/** For clocks and counters that wrap. */
static int since(int later, int earlier) { return (unsigned)later - (unsigned)earlier; }

HELPER long long product(int a, int b) {
  int aHigh = a >> 16, bHigh = b >> 16, aLow = a & 0xffff, bLow = b & 0xffff;
  int middle = aHigh * bLow + ((unsigned)(aLow * bLow) >> 16);
  int high = aHigh * bHigh + (middle >> 16) + (((middle & 0xffff) + aLow * bHigh) >> 16);
  return (unsigned long long)high << 32 | (unsigned)(a * b);
}

HELPER int overOne(long long value) { return (value < 0 ? value + (ONE - 1) : value) >> 15; }
/** `fraction`, `u` and `v` are over `ONE`. */
HELPER int times(int a, int fraction) { return overOne(product(a, fraction)); }
HELPER int dot(int a, int u, int b, int v) { return overOne(product(a, u) + product(b, v)); }

/** a × b / c, for c above 0. */
HELPER int scale(int a, int b, int c) {
  unsigned long long whole = product(size(a), size(b));
  unsigned rest = whole >> 32, bits = whole;
  int count = 32;
  for (; count && !(rest >> 24) && (rest << 8 | bits >> 24) < (unsigned)c; count -= 8) {
    rest = rest << 8 | bits >> 24;
    bits <<= 8;
  }
  for (; count; count--) {
    rest = rest << 1 | bits >> 31;
    bits <<= 1;
    if (rest >= (unsigned)c) rest -= c, bits++;
  }
  return (a ^ b) < 0 ? -bits : bits;
}

HELPER int divide(int a, int c) { return scale(a, 1, c); }
HELPER int fraction(int part, int whole) { return scale(part, ONE, whole); }

/** The nearest whole root. */
HELPER int root(unsigned square) {
  unsigned result = 0;
  for (unsigned bit = 1 << 15; bit; bit >>= 1) {
    if ((result + bit) * (result + bit - 1) < square) result += bit;
  }
  return result;
}

HELPER int cosine(int angleMdeg) {
  int inTurn = size(angleMdeg) - divide(size(angleMdeg), 4 * QUARTER_TURN) * 4 * QUARTER_TURN;
  int rise = fraction(size(inTurn - 2 * QUARTER_TURN) - QUARTER_TURN, QUARTER_TURN);
  int square = rise * rise >> 15;
  return times(rise, 51453 - (square * (21026 - (square * 2341 >> 15)) >> 15));
}

HELPER int nearest(int value, int multiple) {
  value += multiple >> 1;
  int cut = divide(value, multiple) * multiple;
  return cut > value ? cut - multiple : cut;
}
