/* definitions.h - keeps in memory only the definitions that play has wanted lately.
 *
 * The rest stay in the catalog. Nobody need know of it: world_find makes an entity that only the
 * catalog has, and a lookup reads the definition that it needs. Neither is a change.
 */
#pragma once
#include "world/catalog.h"
#include "world/world.h"

/* Between tasks: takes definitions from this catalog, which is lent until the next switch.
 * `changed` has what differs from the last one, if there was one. */
void definitions_switch(World *world, const Catalog *catalog, const IdList *changed);

/* The last step of a turn: forgets some of what was read a while ago, and so ends the life of what
 * was borrowed from it. */
void definitions_tidy(World *world);

/* The same, at once for all that it may. */
void definitions_forget_all(World *world);

/* When definitions_tidy next has work, on the world's clock; or INT64_MAX. */
int64_t definitions_due(const World *world);
