/* ascii.h - the fast path for text that needs no decoding or cleaning. */
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Of eight bytes at once. One under 0x20 or over 0x7E sets its top bit in one of the terms. */
static inline bool ascii_is_printable(uint64_t word)
{
    return !((word | (word - EACH_BYTE(' ')) | (word + EACH_BYTE(1))) & EACH_BYTE(0x80));
}

/* Whether any of eight bytes of ASCII is this one. */
static inline bool ascii_has(uint64_t word, char byte)
{
    return ((word ^ EACH_BYTE(byte)) - EACH_BYTE(1)) & EACH_BYTE(0x80);
}

/* How many bytes at the start are printable ASCII. */
static inline size_t ascii_run(const char *text, size_t length)
{
    size_t run = 0;
    for (uint64_t word; run + sizeof word <= length; run += sizeof word) {
        memcpy(&word, text + run, sizeof word);
        if (!ascii_is_printable(word))
            break;
    }
    while (run < length && text[run] >= ' ' && text[run] < 0x7F)
        run++;
    return run;
}
