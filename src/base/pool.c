#include "pool.h"

#include <string.h>

enum { SLAB_SIZE = 32 << 10 };

#ifdef __SANITIZE_ADDRESS__
enum { IS_BYPASSED = true }; /* so that a use after freeing is caught */
#else
enum { IS_BYPASSED = false };
#endif

void *pool_take(Pool *pool, size_t size)
{
    if (IS_BYPASSED)
        return memory_zeroed(size);
    void **block = pool->spare;
    if (block) {
        pool->spare = *block;
        return memset(block, 0, size);
    }
    if (pool->left < size)
        ARRAY_PUSH(pool->slabs) = memory_zeroed(pool->left = SLAB_SIZE);
    char *next = pool->slabs.items[pool->slabs.count - 1] + SLAB_SIZE - pool->left;
    pool->left -= size;
    return next;
}

void pool_give(Pool *pool, void *block)
{
    if (IS_BYPASSED) {
        free(block);
        return;
    }
    *(void **)block = pool->spare;
    pool->spare = block;
}

void pool_free(Pool *pool)
{
    EACH (slab, pool->slabs)
        free(*slab);
    ARRAY_FREE(pool->slabs);
}
