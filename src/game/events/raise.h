/* raise.h - making events happen. */
#pragma once
#include "game/state.h"

/* Makes the event happen, within a task. False if it was refused or stopped, when game->refusal
 * says why, or if the task has failed. Leaves what it made, or the stack that an item became part
 * of, in `character` or `item`. A quantity of 0 means the whole stack. */
bool event_raise(Game *game, Event *event);

/* The same, but tells the actor of a refusal. */
bool event_attempt(Game *game, Event *event);

/* Who is told of a refusal. */
Entity *event_actor(const Event *event);
