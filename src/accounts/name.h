/* name.h - the names that a new account or character may have. */
#pragma once
#include "accounts/state.h"

/* Whether `account`, or a new one if that is NULL, may take the name: returns the key of the
 * message that says why not, or NULL. Appends the name as it is shown. Staff, by `level`, may be
 * called after what they are. */
const char *name_check(Game *game, const Entity *account, Level level, const char *typed,
                       Buffer *name);
