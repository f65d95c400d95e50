/* pool.h - many blocks of one size, without the 8 to 23 bytes that malloc adds to each. */
#pragma once
#include "base/memory.h"

/* {0} is empty. Give the same size, a multiple of 8, to every call. */
typedef struct {
    ARRAY(char *) slabs;
    size_t left; /* bytes of the last slab */
    void *spare; /* or NULL; it begins with the address of the next */
} Pool;

/* Zeroed. */
__attribute__((returns_nonnull)) void *pool_take(Pool *pool, size_t size);
void pool_give(Pool *pool, void *block);
void pool_free(Pool *pool);
