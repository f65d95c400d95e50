#include "random.h"

#include <xxhash.h>

enum { PER_CENT = 100 };

uint64_t random_bits(Random *random)
{
    if (random->fixed)
        return random_below(random, PER_CENT) * (UINT64_MAX / PER_CENT) + UINT64_MAX / PER_CENT / 2;
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return XXH3_64bits(&random->state, sizeof random->state);
}

uint64_t random_below(Random *random, uint64_t bound)
{
    switch (bound ? random->fixed : ROLL_LOWEST) {
    case ROLL_LOWEST:
        return 0;
    case ROLL_MIDDLE:
        return (bound - 1) / 2;
    case ROLL_HIGHEST:
        return bound - 1;
    case ROLL_FACE:
        return (random->face < bound ? random->face : bound) - 1;
    case ROLL_FREELY:
        break;
    }
    return (unsigned __int128)random_bits(random) * bound >> 64;
}
