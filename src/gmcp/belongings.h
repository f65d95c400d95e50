/* belongings.h - Char.Items: what a player carries, and what lies in their room. */
#pragma once
#include "game/game.h"

void belongings_register(Game *game);
