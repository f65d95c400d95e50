/* spares.h - keeps the small blocks that Lua frees, for its next allocations.
 *
 * The collector frees thousands at once, which is far more than malloc keeps at hand.
 */
#pragma once
#include <stdlib.h>
#include <string.h>

enum { SPARE_STEP = 16, SPARE_BINS = 16, SPARE_OVERHEAD = sizeof(size_t) /* malloc's */ };

#ifdef __SANITIZE_ADDRESS__
enum { MAX_SPARES = 0 }; /* so that a use after freeing is caught */
#else
enum { MAX_SPARES = 4096 }; /* of each bin */
#endif

/* {0} has none. Each block begins with the address of the next. */
typedef struct {
    void *first[SPARE_BINS];
    int count[SPARE_BINS];
} Spares;

static inline size_t spare_bin(size_t size)
{
    return (size + SPARE_OVERHEAD - 1) / SPARE_STEP;
}

static inline void *spares_take(Spares *spares, size_t size)
{
    size_t bin = spare_bin(size);
    if (bin >= SPARE_BINS)
        return malloc(size);
    void **block = spares->first[bin];
    if (!block)
        return malloc((bin + 1) * SPARE_STEP - SPARE_OVERHEAD);
    spares->first[bin] = *block;
    spares->count[bin]--;
    return block;
}

static inline void spares_give(Spares *spares, void *block, size_t size)
{
    size_t bin = spare_bin(size);
    if (!block || bin >= SPARE_BINS || spares->count[bin] == MAX_SPARES) {
        free(block);
        return;
    }
    *(void **)block = spares->first[bin];
    spares->first[bin] = block;
    spares->count[bin]++;
}

/* As realloc, for a size that is not 0. */
static inline void *spares_resize(Spares *spares, void *block, size_t old_size, size_t size)
{
    if (spare_bin(size) >= SPARE_BINS)
        return realloc(block, size);
    void *resized = spares_take(spares, size);
    if (resized && block) {
        memcpy(resized, block, old_size < size ? old_size : size);
        spares_give(spares, block, old_size);
    }
    return resized;
}

static inline void spares_free(Spares *spares)
{
    for (size_t bin = 0; bin < SPARE_BINS; bin++)
        while (spares->first[bin])
            free(spares_take(spares, (bin + 1) * SPARE_STEP - SPARE_OVERHEAD));
}
