/* trace.h - showing a builder what an entity is asked and told.
 *
 * The lines wait outside the outbox, so that they outlast a task that is undone. None has an
 * event's text, which may be private.
 */
#pragma once
#include "game/roster.h"

/* Call these only if game->traces has any. */
bool trace_follows(const Game *game, const Entity *entity);
void trace_arrival(Game *game, const Entity *entity, const Event *event);
void trace_reply(Game *game, const Entity *entity, const Logic *logic, const Event *event,
                 Reply reply);
void trace_deliver(Game *game); /* between tasks */

/* The bytes are the id to trace, or 0. A session has one trace. */
Effect trace_switch;

void trace_free_all(Game *game);
