/* darkness.h - notices when a player who stays put loses sight of the room, or gets it back. */
#pragma once
#include "game/game.h"

/* `show` is called between tasks, for each player whose client's Room.Info is no longer true. */
void darkness_register(Game *game, void (*show)(Game *game, Session *session));

/* The client has been sent its room, or that the place is unknown. */
void darkness_note(Game *game, Session *session, bool is_dark);
