/* types.h - sets of types of event, by the numbers that the game gives them. */
#pragma once
#include "base/memory.h"

/* {0} is empty. */
typedef struct {
    uint64_t *words;
    uint32_t count : 31;
    bool has_all : 1;
    uint32_t stamp; /* where the set is a cache: good while it is the world's `cache_stamp` */
} TypeSet;

static inline bool types_have(const TypeSet *set, uint32_t type)
{
    return (type / 64 < set->count && set->words[type / 64] >> type % 64 & 1) || set->has_all;
}

void types_add(TypeSet *set, uint32_t type);
void types_join(TypeSet *set, const TypeSet *more);
void types_clear(TypeSet *set);
