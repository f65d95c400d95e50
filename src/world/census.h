/* census.h - which entities there are, by kind and by template, and how many. */
#pragma once
#include "world/world.h"

/* `each` points at each room, portal, region and template in turn, even one that no longer exists.
 * The loop must make none of those, and `break` does not leave it. */
#define EACH_DEFINED(each, world)                                                                  \
    for (Kind each##_kind = KIND_ROOM; each##_kind <= KIND_ITEM_TEMPLATE; each##_kind++)           \
        EACH (each, *census_roll(world, each##_kind))

/* All the rooms, portals, regions or templates of a kind, in no order, even those that no longer
 * exist. Lent until the world changes. */
const EntityList *census_roll(const World *world, Kind kind);

/* These append in no order, dormant entities too, and take time in line with what they append. They
 * leave out the items in closed packs: see pack.h. */

/* All of a kind. For characters and items, that includes a look at each template. */
void census_kind(const World *world, Kind kind, EntityList *list);

/* The same, less what only the catalog has. That has no state. */
void census_in_memory(const World *world, Kind kind, EntityList *list);
void census_players(const World *world, EntityList *list);

/* The rooms, portals, regions and templates that people's files alone do not account for: what is
 * or was built on, what no file defines, and portals that play has led elsewhere. Not what scripts
 * made. In order of id. */
void census_irregular(const World *world, EntityList *list);

/* It, and what extends or copies it however indirectly. */
void census_lineage(const Entity *template, EntityList *list);

/* All that a change to its definition may bear on: itself, what is made or copied from it, and what
 * those hold, but for what players carry. Some may be appended twice. */
void census_affected(Entity *defined, EntityList *list);

/* The characters or items made from the template, or from one that extends it. */
void census_made_from(const Entity *template, bool only_players, EntityList *list);

/* Those made from this very template, but for players and what is packed. Lent until the world
 * changes: when one goes, the last takes its place. */
const EntityList *census_instances(const Entity *template);

/* How many instances and templates name this very template as theirs, packed ones too. */
uint32_t census_users(const World *world, const Entity *template);

/* Whether a player's character is this, or holds it however deeply. */
bool census_is_with_player(const Entity *entity);

/* Whether `more` instances can be made, with no more than `limit` at large: neither carried by a
 * player nor placed by a room's spawns. */
bool census_admits(World *world, Entity *template, int64_t more, int64_t limit);

/* Of every kind, with what is packed and what only the catalog has. */
uint64_t census_total(const World *world);

/* How many timers it owns. NULL is the world. */
uint32_t census_timers(const World *world, const Entity *owner);
