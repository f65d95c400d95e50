/* feed.h - GMCP packages that scripts work out, and that the server keeps up to date. */
#pragma once
#include "script/script.h"

/* Gives scripts world.feed. What it keeps is freed with the game. */
void feeds_register(Game *game, Script *script);
