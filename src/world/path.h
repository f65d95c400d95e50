/* path.h - the paths of a portal, and the usual directions. A path may have any other word too. */
#pragma once
#include "world/value.h"

/* One way through a portal. FIELD_PATHS stores these as a flat list of three values each. */
typedef struct {
    EntityId from;
    const char *direction; /* lent by the list */
    EntityId to;
    uint32_t next; /* where in the list the next path starts */
} Path;

/* Moves to the next path, or returns false after the last:
 *     for (Path path = {0}; path_next(paths, &path);) */
bool path_next(Value paths, Path *path);

void path_append(Value *paths, Path path);

/* "north" for "n". Any other word comes back as it is. */
const char *direction_in_full(const char *word);

/* "n" for "north". Any other word comes back as it is. */
const char *direction_in_short(const char *word);

/* "south" for "north", or NULL. */
const char *direction_opposite(const char *direction);

/* Where it sorts among exits: compass order, then DIRECTION_OTHER. */
int direction_rank(const char *direction);

enum { DIRECTION_OTHER = 10 };
