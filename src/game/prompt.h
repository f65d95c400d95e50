/* prompt.h - the prompt of a player in the world, and the values that kits and worlds offer to it.
 */
#pragma once
#include "game/state.h"

/* The value offered under this name, or nil. The caller owns it. */
Value offered_value(Game *game, Entity *who, const char *name);

/* The name of the hook that works out an offered value is this and the value's name. */
#define HOOK_VALUE_PREFIX "value "

/* Styled text, which lasts until game->line is next used. */
const char *prompt_format(Session *session);

/* Keeps prompts true, after a turn that has changed what they show. */
void prompt_revise_all(Game *game);
