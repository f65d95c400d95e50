#include "types.h"

static void widen(TypeSet *set, uint32_t count)
{
    if (set->count < count)
        set->words = memory_resize(set->words, count * sizeof *set->words);
    while (set->count < count)
        set->words[set->count++] = 0;
}

void types_add(TypeSet *set, uint32_t type)
{
    widen(set, type / 64 + 1);
    set->words[type / 64] |= UINT64_C(1) << type % 64;
}

void types_join(TypeSet *set, const TypeSet *more)
{
    widen(set, more->count);
    for (uint32_t i = 0; i < more->count; i++)
        set->words[i] |= more->words[i];
    set->has_all |= more->has_all;
}

void types_clear(TypeSet *set)
{
    free(set->words);
    *set = (TypeSet){0};
}
