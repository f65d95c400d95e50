/* olc.h - building from inside the game, and writing what was built to files. */
#pragma once
#include "window/window.h"

typedef struct Building Building;

/* Registers the commands. Free it after the game. */
Building *building_new(Game *game, Windows *windows);
void building_free(Building *building);

/* For olc.c, from commands.c and confine.c. The first returns memory to free after the game. */
void *olc_register_commands(Game *game, Windows *windows);
extern const Command confining_commands[];
