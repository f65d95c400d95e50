/* random.h - seeded dice for games and tests. Secrets come from libsodium instead. */
#pragma once
#include <stdint.h>

typedef struct {
    uint64_t state; /* any seed will do */
    enum { ROLL_FREELY, ROLL_LOWEST, ROLL_MIDDLE, ROLL_HIGHEST, ROLL_FACE } fixed; /* by a story */
    uint64_t face; /* for ROLL_FACE, from 1: what each die shows, or as near as it can */
} Random;

uint64_t random_bits(Random *random);

/* From 0 up to, but not including, `bound`. */
uint64_t random_below(Random *random, uint64_t bound);
