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
__attribute__((always_inline)) static inline u8 *pointer(u32 address) { return (u8 *)address; }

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

// ARMv6-M keeps only the low word of a product. The compiler calls this for both, and libgcc's takes more stack.
__attribute__((used)) u64 __muldi3(u64 a, u64 b) {
  u32 high = (u32)(a >> 32) * (u32)b + (u32)a * (u32)(b >> 32) + ((u32)a >> 16) * ((u32)b >> 16);
  u32 low = (u16)a * (u32)(u16)b;
  u32 middle = ((u32)a >> 16) * (u16)b + (low >> 16);
  high += middle >> 16;
  middle = (u16)middle + (u16)a * ((u32)b >> 16);
  return (u64)(high + (middle >> 16)) << 32 | (u32)a * (u32)b;
}

// Long division, since ARMv6-M has no instruction for it. The quotient must fit in 32 bits, and is cut toward zero.
// It is much of a tick's work, and C has no way to shift through the carry.
__attribute__((naked, noinline, unused)) static s32 divide(s64 dividend, s32 divisor) {
  __asm(".syntax unified\n"
        "push {r4, r5, r6, lr}; movs r6, r1; eors r6, r2\n" // r6 has the quotient's sign,
        "asrs r3, r1, #31; eors r0, r3; eors r1, r3; subs r0, r3; sbcs r1, r3\n" // r1:r0 the dividend's size,
        "asrs r3, r2, #31; eors r2, r3; subs r2, r3\n" // r2 the divisor's,
        "movs r4, #4\n" // and r4 counts the bytes of the quotient.
        "1: lsrs r3, r1, #24; bne 2f\n" // Pass over those that are 0.
        "lsls r3, r1, #8; lsrs r5, r0, #24; orrs r3, r5; cmp r3, r2; bcs 2f\n"
        "movs r1, r3; lsls r0, #8; subs r4, #1; bne 1b; b 4f\n"
        "2: .rept 8\n" // r1 is the remainder, and each bit of the quotient enters r0 from below.
        "adds r0, r0; adcs r1, r1; cmp r1, r2; bcc 3f; subs r1, r2; adds r0, #1; 3:\n"
        ".endr; subs r4, #1; bne 2b\n"
        "4: asrs r6, #31; eors r0, r6; subs r0, r6; pop {r4, r5, r6, pc}");
}

#define IS_SHIFT(divisor) (__builtin_constant_p(divisor) && !((divisor) & ((divisor) - 1)))
#define SHIFTED(x, y) ((x) + ((x) < 0 ? (s32)(y) - 1 : 0) >> __builtin_ctz(y))
#define I32_DIV_S(x, y) (IS_SHIFT(y) ? SHIFTED((s32)(x), y) : divide((s32)(x), y))
#define I64_DIV_S(x, y) (IS_SHIFT(y) ? SHIFTED((s64)(x), y) : divide(x, y))
#define I32_REM_S(x, y) ((x) - (y) * I32_DIV_S(x, y))
#define I64_REM_S(x, y) ((s64)(s32)((u32)(x) - (u32)(y) * (u32)I64_DIV_S(x, y)))

#include "functions.c"

// The first word of a core with an interrupt is its lock, which tells the interrupt that a call is under way.
__attribute__((always_inline)) static inline void lock(u32 memory, u32 isLocked) {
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
