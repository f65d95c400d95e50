/* dynamic.h - rooms, portals and regions that scripts make, and the insides of things.
 *
 * These are play, not building: all that they have is in the play layer, with FIELD_DYNAMIC. A copy
 * has its original as its template, so it follows edits to the files. An inside is a dynamic region
 * that is tied to an item or a character. The events are in events/rooms.c and events/collapse.c.
 */
#pragma once
#include "game/state.h"
#include "world/path.h"

/* Takes away those of a portal's paths that `is_cut` picks. A dynamic portal goes with its last. */
void dynamic_cut_paths(World *world, Entity *portal, bool (*is_cut)(Path path, Path pattern),
                       Path pattern);

/* Destroys a dynamic room, portal or region that holds nothing, with its timers. */
void dynamic_destroy(World *world, Entity *entity);

/* The item or character whose inside this is, or is in; or NULL. */
Entity *inside_owner(World *world, const Entity *entity);

/* Whether `inner` is within `outer`, counting insides as within their owners. */
bool inside_encloses(World *world, const Entity *outer, const Entity *inner);

/* Destroys the insides of a thing and of all that it holds. Logics run, if there are any insides.
 */
void insides_collapse(Game *game, Entity *thing);

/* Where to put a player who comes back to find this dynamic room gone. */
Entity *dynamic_way_out(Game *game, Entity *room);
