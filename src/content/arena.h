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
/* The first `length` bytes of a text that is at least so long, as a text. */
const char *arena_slice(Arena *arena, const char *text, size_t length);
void arena_free(Arena *arena);
