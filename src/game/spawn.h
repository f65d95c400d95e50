/* spawn.h - making characters and items, and keeping rooms' spawns filled. */
#pragma once
#include "game/state.h"

/* Gives a new character or item what a list of spawns says that it holds. */
void spawn_contents(Game *game, Entity *holder, Value spawns);

void spawn_give_attributes(Game *game, Entity *made, Value attributes);

/* The room whose spawn made this, or NULL. */
Entity *spawn_origin(Game *game, const Entity *entity);

/* Starts the wait for a respawn, once something that the room made is gone. `room` may be NULL. */
void spawn_note_loss(Game *game, Entity *room);

/* Destroys it, and starts that wait. No logic is told, but for those in an inside of it. */
void spawn_destroy(Game *game, Entity *entity);

/* Whether raising Respawn for the room would do anything. */
bool spawn_is_unsettled(Game *game, const Entity *room);

/* Destroys what one record of the room's FIELD_SPAWNED made, and nothing that may be a player's. */
void spawn_withdraw(Game *game, Entity *room, Value record);

/* Whether the event is a spawn that would pass limits.instances, as `problem` then says. Ask before
 * raising one for a script or a timer. */
bool spawn_is_runaway(Game *game, const Event *event, Buffer *problem);

/* Whether something of the room's waits to be made again, with no timer to do it. */
bool spawn_is_stranded(const Game *game, const Entity *room);
