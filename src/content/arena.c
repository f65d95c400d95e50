#include "arena.h"

#include <string.h>

enum { BLOCK_SIZE = 64 * 1024, ALIGNMENT = sizeof(void *) };

void *arena_copy(Arena *arena, const void *bytes, size_t size)
{
    if (!size)
        return NULL;
    if (size > BLOCK_SIZE / 4)
        return memcpy(ARRAY_PUSH(arena->blocks) = memory_resize(NULL, size), bytes, size);
    size_t padded = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (padded > arena->left) {
        ARRAY_PUSH(arena->blocks) = arena->next = memory_resize(NULL, BLOCK_SIZE);
        arena->left = BLOCK_SIZE;
    }
    arena->left -= padded;
    arena->next += padded;
    return memcpy(arena->next - padded, bytes, size);
}

const char *arena_slice(Arena *arena, const char *text, size_t length)
{
    char *copy = arena_copy(arena, text, length + 1);
    copy[length] = '\0';
    return copy;
}

const char *arena_text(Arena *arena, const char *text)
{
    return arena_slice(arena, text, strlen(text));
}

void arena_free(Arena *arena)
{
    EACH (block, arena->blocks)
        free(*block);
    ARRAY_FREE(arena->blocks);
    *arena = (Arena){0};
}
