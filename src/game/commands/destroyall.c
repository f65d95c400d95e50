/* destroyall.c - removing every instance of a template, a part at a time. */
#include "commands.h"

#include "base/text.h"
#include "game/confinement.h"
#include "game/spawn.h"
#include "world/census.h"
#include "world/pack.h"

#include <strings.h>

/* Of one task. */
enum { MOST_CHANGES = 2000, MOST_LOOKED_AT = 5000 };

/* What opening a pack counts as. */
enum { OPENING_LOOKS = 200 };

/* Only what a player carries hears of it, so that their rules stay true. Other logics could answer
 * by making more. */
static void destroy(Game *game, Entity *instance)
{
    if (!census_is_with_player(instance) ||
        !event_raise(game, &(Event){DESTROY_ITEM, .item = instance}))
        spawn_destroy(game, instance);
}

typedef struct {
    int64_t left; /* to look at in this pass, which goes from the newest */
    int64_t destroyed, spared;
    int64_t destroyed_before; /* this pass */
    uint32_t next_pack;
} Sweep;

static Sweep sweep_from(Value progress)
{
    return (Sweep){as_integer(table_at(progress, 1)), as_integer(table_at(progress, 2)),
                   as_integer(table_at(progress, 3)), as_integer(table_at(progress, 4)),
                   (uint32_t)as_integer(table_at(progress, 5))};
}

static Value sweep_value(Sweep sweep)
{
    Value progress = NIL;
    table_push(&progress, value_integer(sweep.left));
    table_push(&progress, value_integer(sweep.destroyed));
    table_push(&progress, value_integer(sweep.spared));
    table_push(&progress, value_integer(sweep.destroyed_before));
    table_push(&progress, value_integer(sweep.next_pack));
    return progress;
}

/* Returns whether it is done. More may be made meanwhile, so that takes a pass that finds none. */
static bool sweep_on(Game *game, Entity *template, bool spares_carried, Sweep *sweep)
{
    const EntityList *instances = census_instances(template);
    Savepoint start = world_savepoint(game->world);
    for (int looked_at = 0;
         looked_at < MOST_LOOKED_AT && world_savepoint(game->world) - start < MOST_CHANGES;
         looked_at++) {
        if (sweep->left > instances->count)
            sweep->left = instances->count;
        if (!sweep->left && !spares_carried &&
            pack_open_next(game->world, pack_is_instance, template, &sweep->next_pack)) {
            sweep->left = instances->count;
            looked_at += OPENING_LOOKS;
            continue;
        }
        if (!sweep->left && sweep->destroyed == sweep->destroyed_before) {
            sweep->spared += (int64_t)pack_count(game->world, pack_is_instance, template);
            return true;
        }
        if (!sweep->left) {
            *sweep = (Sweep){instances->count, sweep->destroyed, 0, sweep->destroyed};
            continue;
        }
        Entity *instance = instances->items[--sweep->left];
        if (spares_carried && census_is_with_player(instance)) {
            sweep->spared++;
        } else {
            destroy(game, instance);
            sweep->destroyed++;
        }
    }
    return false;
}

static Entity *refuse_key(Game *game, const char *key)
{
    const Draft *draft = content_current(game->content);
    const char *guess = draft_nearest_key(draft, KIND_ITEM_TEMPLATE, key);
    guess = guess ? guess : draft_nearest_key(draft, KIND_CHARACTER_TEMPLATE, key);
    game_refuse(game, guess ? "key.misspelt" : "key.unknown",
                ARGUMENTS({"kind", "template"}, {"key", key}, {"guess", guess ? guess : ""}));
    return NULL;
}

Reply run_destroyall(Game *game, const Call *call)
{
    const char *key = call->arguments[0];
    Kind kind = world_find_key(game->world, KIND_ITEM_TEMPLATE, key) ? KIND_ITEM_TEMPLATE
                                                                     : KIND_CHARACTER_TEMPLATE;
    Entity *template = world_find_key(game->world, kind, key); /* even if it is dormant */
    if (!template)
        template = strchr(key, ':') ? match_subject(game, call->who, key) : refuse_key(game, key);
    if (!template || !confinement_allows_all(game, call->who))
        return REPLY_REFUSED;
    if (kind == KIND_ITEM_TEMPLATE && world_find_key(game->world, KIND_CHARACTER_TEMPLATE, key))
        return command_refuse(game, "builder.two_templates", ARGUMENTS({"key", key}));

    bool spares_carried = !call->arguments[1] || strcasecmp(call->arguments[1], "everywhere");
    Sweep sweep = call->resumed.parts ? sweep_from(call->resumed.progress)
                                      : (Sweep){census_instances(template)->count};
    while (!sweep_on(game, template, spares_carried, &sweep))
        if (!task_may_continue(game) || command_resume(game, call, sweep_value(sweep)))
            return REPLY_HANDLED;
    return confirm(game, call, sweep.spared ? "builder.destroyed_most" : "builder.destroyed_all",
                   ARGUMENTS({"key", key}, {"count", DECIMAL(sweep.destroyed)},
                             {"spared", DECIMAL(sweep.spared)}));
}
