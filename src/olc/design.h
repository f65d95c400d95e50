/* design.h - what the files and building together make an entity, as against what play has done.
 *
 * This is the only writer of the built layer (world/entity.h). The layer has an edit for each key
 * that building has set since the files last came to agree with it. `saveregion` writes the edits
 * to built files, and the load that reads those files removes them. An edit that sets a key back to
 * what the person's file says has no value of its own: it follows that file from then on.
 */
#pragma once
#include "game/game.h"

/* For a character or an item, which no file defines, this is just what it has. */
Value design_get(const Entity *entity, Value key);

static inline Value design_field(const Entity *entity, Field field)
{
    return design_get(entity, value_integer(field));
}

/* As design_get, but a patch is applied. The caller owns it. */
Value design_resolve(const Entity *entity, Value key);

/* These take over `value`. The second leaves alone what play has made of the key. */
void design_set(World *world, Entity *entity, Value key, Value value);
void design_note(World *world, Entity *entity, Value key, Value value);

/* Whether a person's file defines it. */
bool design_is_written(const Entity *entity);

/* False for NULL, for what is gone, and for a room, portal, region or template that is dormant. */
bool design_exists(const Entity *entity);

/* A table whose keys are all those that building has given the entity, saved or not. The caller
 * owns it. */
Value design_keys(const Entity *entity);

/* After a load: forgets the edits that the files now hold, so that the files are in charge again.
 */
void design_absorb(Game *game);

/* Lists, in order of id, at least all whose design names this room, region or template. */
void design_list_near(World *world, const Entity *named, EntityList *list);
