#include "level.h"

#include <strings.h>

static const char *const names[LEVEL_COUNT] = {"player", "builder", "moderator", "admin"};

const char *level_name(Level level)
{
    return names[level];
}

bool level_named(const char *name, Level *level)
{
    for (Level each = 0; name && each < LEVEL_COUNT; each++) {
        if (!strcasecmp(names[each], name)) {
            *level = each;
            return true;
        }
    }
    return false;
}
