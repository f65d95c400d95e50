/* ascii.h - the fast path for text that needs no decoding or cleaning. */
#pragma once
#include <stdint.h>
#include <string.h>

/* How many bytes at the start are printable ASCII. */
static inline size_t ascii_run(const char *text, size_t length)
{
    const uint64_t ones = 0x0101010101010101, tops = 0x80 * ones;
    size_t run = 0;
    /* Eight at a time: a byte under 0x20 or over 0x7E sets its top bit in one of the terms. */
    for (uint64_t word; run + sizeof word <= length; run += sizeof word) {
        memcpy(&word, text + run, sizeof word);
        if ((word | (word - ' ' * ones) | (word + ones)) & tops)
            break;
    }
    while (run < length && text[run] >= ' ' && text[run] < 0x7F)
        run++;
    return run;
}
