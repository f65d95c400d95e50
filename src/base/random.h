/* random.h - seeded dice for games and tests. Secrets come from libsodium instead. */
#pragma once
#include <stdint.h>

typedef struct {
    uint64_t state; /* any seed will do */
} Random;

uint64_t random_bits(Random *random);

/* From 0 up to, but not including, `bound`. */
uint64_t random_below(Random *random, uint64_t bound);
