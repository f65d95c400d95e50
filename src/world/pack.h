/* pack.h - keeps what absent players carry in a few bytes for each thing.
 *
 * A pack is one stored value that stands for many items. Nobody need know of it: world_find and
 * entity_items open a pack when they are asked for what is in it. Only the lists of census.h leave
 * out what is in closed packs, and the queries here make up for that.
 *
 * Things are packed `pack_after` milliseconds after their owner leaves, or after they were wanted.
 */
#pragma once
#include "world/world.h"

typedef bool PackTest(void *context, Entity *thing);

/* The last step of a turn: packs some of what is due, and so ends the life of pointers to it. A
 * thing that passes `stays_out` is left unpacked, with whatever it is in or holds. */
void pack_tidy(World *world, PackTest *stays_out, void *context);

/* When pack_tidy next has work, on the world's clock; or INT64_MAX. */
int64_t pack_due(const World *world);

/* After a load: false if a pack is damaged, and nothing else here may then be called. */
bool pack_shapes_are_known(const World *world);

/* After a load: notes the absent players whose things are not all packed. */
void pack_find_loose(World *world);

/* Adds to the log what the journal needs to store this turn's changes to things from packs. No
 * rollback may follow. */
void pack_complete_log(World *world);

/* These ask about the things in closed packs. `wanted` is given samples, which have only a
 * template, logics and FIELD_STARTED. NULL wants all. */

uint64_t pack_count(const World *world, PackTest *wanted, void *context);

/* Appends in no order, and leaves out what is dormant. Opens nothing. */
void pack_list(World *world, PackTest *wanted, void *context, IdList *ids);

/* Opens the next pack that has such a thing, and returns its owner; or NULL. Start `cursor` at 0.
 * Packs that are made meanwhile may be passed over. */
Entity *pack_open_next(World *world, PackTest *wanted, void *context, uint32_t *cursor);

/* A PackTest: whether it is made from this very template. */
bool pack_is_instance(void *template, Entity *thing);
