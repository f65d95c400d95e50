/* steps.h - Room.Step, by which a client's map walks. The client chooses the way, a step at a time.
 * The server deals with the door, and answers each step once, so a client needs no clock. */
#pragma once
#include "game/game.h"

/* "open", "closed" or "locked"; NULL for a way that is no door. */
const char *door_state(const Game *game, const Entity *portal);

/* Between tasks. `show` sends the room again, once a door has changed. */
void steps_take(Session *session, const char *json, void (*show)(Game *game, Session *session));
