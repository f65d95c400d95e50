/* level.h - what an account may do. Builders and moderators have different powers, and admins
 * have both, so a level is a set of bits. */
#pragma once
#include <stdbool.h>

typedef enum { LEVEL_PLAYER, LEVEL_BUILDER, LEVEL_MODERATOR, LEVEL_ADMIN, LEVEL_COUNT } Level;

static inline bool level_allows(Level level, Level needed)
{
    return (level & needed) == needed;
}

static inline Level level_lower(Level a, Level b)
{
    return a & b;
}

const char *level_name(Level level);
bool level_named(const char *name, Level *level);
