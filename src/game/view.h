/* view.h - what a player sees of rooms and things. */
#pragma once
#include "game/state.h"

/* Asks CanLook of the room, the region and who. */
bool view_is_possible(Game *game, Entity *who);

/* Shows the room, or why it cannot be seen, and sends it Look. Does nothing for an NPC. */
void view_room(Game *game, Entity *who);

/* Shows a character, item or portal, and sends it Look. */
void view_thing(Game *game, Entity *who, Entity *thing);

/* Appends "a lantern, 97 coins" for those that `who` can see; nothing if there are none. */
void view_list(Game *game, Entity *who, const EntityList *things, Buffer *out);
