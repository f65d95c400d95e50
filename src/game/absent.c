#include "absent.h"

#include "content/schema.h"
#include "game/item.h"
#include "game/logic.h"
#include "game/task.h"
#include "world/census.h"
#include "world/pack.h"

/* A timer would open the pack each time that it fired. A load must be able to find a word such as
 * "no", which a new declaration can turn into a boolean. */
static bool stays_out(void *world, Entity *thing)
{
    return census_timers(world, thing) || schema_holds_switch(thing->own);
}

void absent_pack(Game *game)
{
    pack_tidy(game->world, stays_out, game->world);
}

static bool needs_start(void *game, Entity *thing)
{
    return logic_needs_start(game, thing);
}

void absent_start_logics(Game *game)
{
    game->is_starting_packed = pack_count(game->world, needs_start, game) > 0;
    game->next_pack = 0;
}

void absent_step(Game *game)
{
    EntityList things = {0};
    const Entity *owner = pack_open_next(game->world, needs_start, game, &game->next_pack);
    if (owner)
        item_list_within(owner, &things);
    else /* for the packs that others have opened meanwhile */
        census_kind(game->world, KIND_ITEM, &things);
    game->is_starting_packed = owner;
    EACH (thing, things) {
        if (!logic_needs_start(game, *thing))
            continue;
        task_begin(game, NULL);
        logic_start(game, *thing);
        task_end(game);
    }
    ARRAY_FREE(things);
}
