// All that wasm2c's functions need in order to run alone on a Cortex-M0+ or later, from any address.
// A core is handed its memory's address, so WebAssembly's addresses are the chip's own, and nothing is checked.
#include <stdint.h>

typedef uint8_t u8;
typedef int8_t s8;
typedef uint16_t u16;
typedef int16_t s16;
typedef uint32_t u32;
typedef int32_t s32;
typedef uint64_t u64;
typedef int64_t s64;
typedef void w2c_core;

#define FUNC_PROLOGUE
#define FUNC_EPILOGUE
#define UNREACHABLE __builtin_unreachable()
#define I32_ROTL(x, y) ((x) << ((y) & 31) | (x) >> (-(y) & 31))

// An offset that is added to a pointer, and not to a number, stays within the load or store.
static inline u8 *pointer(u32 address) { return (u8 *)address; }

#define AT(type, address) (*(type *)(address))
#define i32_load_default32(memory, address) AT(u32, address)
#define i32_load8_u_default32(memory, address) AT(u8, address)
#define i32_load16_u_default32(memory, address) AT(u16, address)
#define i32_load16_s_default32(memory, address) AT(s16, address)
#define i64_load32_s_default32(memory, address) AT(s32, address)
#define i32_store_default32(memory, address, value) (AT(u32, address) = (value))
#define i32_store8_default32(memory, address, value) (AT(u8, address) = (value))
#define i32_store16_default32(memory, address, value) (AT(u16, address) = (value))
#define i64_store32_default32(memory, address, value) (AT(u32, address) = (value))
#define w2c_chip_peek32(chip, address) AT(volatile u32, address)
#define w2c_chip_poke32(chip, address, value) (AT(volatile u32, address) = (value))

// Long division, since ARMv6-M has no instruction for it. The quotient must fit in 32 bits, and is cut toward zero.
__attribute__((noinline, unused)) static s32 divide(s64 dividend, s32 divisor) {
  u64 whole = dividend < 0 ? -dividend : dividend;
  u32 by = divisor < 0 ? -divisor : divisor, rest = whole >> 32, bits = whole;
  int count = 32;
  for (; count && !(rest >> 24) && (rest << 8 | bits >> 24) < by; count -= 8) {
    rest = rest << 8 | bits >> 24;
    bits <<= 8;
  }
  for (; count; count--) {
    rest = rest << 1 | bits >> 31;
    bits <<= 1;
    if (rest >= by) rest -= by, bits++;
  }
  return (dividend < 0) != (divisor < 0) ? -bits : bits;
}

#define IS_SHIFT(divisor) (__builtin_constant_p(divisor) && !((divisor) & ((divisor) - 1)))
#define SHIFTED(x, y) ((x) + ((x) < 0 ? (s32)(y) - 1 : 0) >> __builtin_ctz(y))
#define I32_DIV_S(x, y) (IS_SHIFT(y) ? SHIFTED((s32)(x), y) : divide((s32)(x), y))
#define I64_DIV_S(x, y) (IS_SHIFT(y) ? SHIFTED((s64)(x), y) : divide(x, y))
#define I32_REM_S(x, y) ((x) - (y) * I32_DIV_S(x, y))
#define I64_REM_S(x, y) ((s64)(s32)((u32)(x) - (u32)(y) * (u32)I64_DIV_S(x, y)))

#include "functions.c"

// The first word of a core with an interrupt is its lock, which tells the interrupt that a call is under way.
static inline void lock(u32 memory, u32 isLocked) {
  if (HAS_INTERRUPT) __asm volatile("str %0, [%1]" : : "l"(isLocked), "l"(memory) : "memory");
}

// For E.nativeCall.
u32 call(u32 memory, u32 method, u32 a, u32 b) {
  lock(memory, 1);
  u32 result = CALL(0, memory, method, a, b);
  lock(memory, 0);
  return result;
}

#if HAS_INTERRUPT
// For a task of Espruino's timer, which passes its own time first.
void interrupt(u64 time, u32 memory) { INTERRUPT(0, memory); }
#endif

// The code begins with a jump to each, at offsets 0 and 2.
__attribute__((naked)) void vectors(void) {
  __asm("b call");
  if (HAS_INTERRUPT) __asm("b interrupt");
}
