/* arena.h - many small blocks that are freed together. {0} is empty. */
#pragma once
#include "base/memory.h"

typedef struct {
    ARRAY(char *) blocks;
    char *next;
    size_t left;
} Arena;

void *arena_copy(Arena *arena, const void *bytes, size_t size);
const char *arena_text(Arena *arena, const char *text);
void arena_free(Arena *arena);
