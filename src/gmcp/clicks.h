/* clicks.h - what a client asks in order to show a menu: the things near, and a thing's verbs. */
#pragma once
#include "game/game.h"

void clicks_register(Game *game);
