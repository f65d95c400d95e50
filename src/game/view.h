/* view.h - what a player sees of rooms and things. */
#pragma once
#include "game/state.h"

/* Asks CanLook of the room, the region and who. */
bool view_is_possible(Game *game, Entity *who);

/* Shows the room, or why it cannot be seen, and sends it Look. Does nothing for an NPC. */
void view_room(Game *game, Entity *who);

/* The same on coming in, when `brief` leaves the description out. */
void view_arrival(Game *game, Entity *who);

enum {
    VIEW_NAME = 1,
    VIEW_DESCRIPTION = 2,
    VIEW_EXITS = 4,
    VIEW_CHARACTERS = 8,
    VIEW_ITEMS = 16,
    VIEW_ALL = 31,
};

/* Appends these parts of the stock view of who's room. */
void view_add_parts(Game *game, Buffer *out, Entity *who, unsigned parts);

/* Shows a character, item or portal, and sends it Look. */
void view_thing(Game *game, Entity *who, Entity *thing);

/* Appends "a lantern, 97 coins" for those that `who` can see; nothing if there are none. */
void view_list(Game *game, Entity *who, const EntityList *things, Buffer *out);

/* Whether lists of exits show it to `who`. It may call logics. */
bool notices_exit(Game *game, Entity *who, Exit exit);
