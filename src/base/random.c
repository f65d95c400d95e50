#include "random.h"

#include <xxhash.h>

uint64_t random_bits(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return XXH3_64bits(&random->state, sizeof random->state);
}

uint64_t random_below(Random *random, uint64_t bound)
{
    return (unsigned __int128)random_bits(random) * bound >> 64;
}
