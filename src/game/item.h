/* item.h - moving items, and splitting and merging stacks. No logic is asked or told. */
#pragma once
#include "game/state.h"

bool item_is_stackable(const Entity *item);

/* Whether they differ only in where they are, and in how many, and hold nothing. */
bool item_is_alike(const Entity *a, const Entity *b);

/* Whether this many of the item can go into the holder. Refuses if not. */
bool item_fits(Game *game, const Entity *item, int64_t quantity, const Entity *holder);

/* Returns the stack that they are now part of. The item is destroyed if all of it merges. */
Entity *item_move(Game *game, Entity *item, int64_t quantity, Entity *holder);

/* Destroys this many, and with the last what is inside. */
void item_consume(Game *game, Entity *item, int64_t quantity);

/* Appends all that it holds, however deeply, each after its own holder. */
void item_list_within(const Entity *holder, EntityList *things);
