/* matcher.h - Lua's patterns, matched on the budget. Lua's own matcher cannot be interrupted, and
 * forty bytes of pattern can keep it busy for years. */
#pragma once
#include <lua.h>
#include <stdbool.h>

enum { MAX_CAPTURES = 32 };

typedef struct {
    const char *start;
    const char *end; /* NULL while it is open */
    bool is_position;
} Capture;

typedef struct {
    lua_State *L;
    const char *text, *text_end, *pattern_end;
    int depth, work, capture_count;
    Capture captures[MAX_CAPTURES];
} Matcher;

/* Where a match that starts at `at` ends, or NULL. Raises an error for a malformed pattern. */
const char *matcher_try(Matcher *matcher, const char *at, const char *pattern);
