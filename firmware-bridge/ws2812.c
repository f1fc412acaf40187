#include "ws2812.h"

#include <avr/io.h>
#include <util/atomic.h>

#include "clock.h"
#include "config.h"

// The LEDs take a frame once the line has rested this long.
#define LATCH_US 300

static uint16_t written_at;

// 21 cycles a bit, high for 6 of them (375 ns) for a 0 and for 11 (687 ns) for a 1. That leaves 625 ns low after a 1,
// where a WS2812B V5 asks for 580.
static inline void write_byte(uint8_t byte, uint8_t high, uint8_t low) {
  uint8_t bits = 8;
  __asm__ volatile(
      "1: out %[port], %[high] \n"
      "   rjmp .+0             \n"
      "   rjmp .+0             \n"
      "   sbrs %[byte], 7      \n"
      "   out %[port], %[low]  \n"
      "   lsl %[byte]          \n"
      "   dec %[bits]          \n"
      "   rjmp .+0             \n"
      "   out %[port], %[low]  \n"
      "   nop                  \n"
      "   rjmp .+0             \n"
      "   rjmp .+0             \n"
      "   rjmp .+0             \n"
      "   brne 1b              \n"
      : [byte] "+&r"(byte), [bits] "+&r"(bits)
      : [port] "I"(_SFR_IO_ADDR(LED_PORT)), [high] "r"(high), [low] "r"(low));
}

void ws2812_start(void) {
  LED_PORT &= ~_BV(LED_BIT);
  LED_DIRECTION |= _BV(LED_BIT);
  written_at = clock_count();
}

void ws2812_write(const uint8_t *bytes, uint8_t length) {
  while (clock_count() - written_at <= LATCH_US / CLOCK_COUNT_US + 1) continue;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    uint8_t low = LED_PORT, high = low | _BV(LED_BIT);
    while (length--) write_byte(*bytes++, high, low);
  }
  written_at = clock_count();
}
