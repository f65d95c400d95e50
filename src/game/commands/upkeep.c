/* upkeep.c - commands that save and reload. */
#include "commands.h"

#include "game/confinement.h"

/* The command has the name of its event. A reload answers once the files have been read. */
static Reply run_reload(Game *game, const Call *call)
{
    if (!confinement_allows_all(game, call->who))
        return REPLY_REFUSED;
    return command_raise(game, (Event){event_type_named(call->command->name), .who = call->who});
}

/* The region may be new, and so not in the world yet. */
static Reply run_reloadregion(Game *game, const Call *call)
{
    Event event = {RELOAD_REGION, .who = call->who, .content = call->arguments[0]};
    event.region = event.content ? world_find_key(game->world, KIND_REGION, event.content)
                                 : entity_region(game->world, call->who);
    bool may = event.region ? confinement_allows(game, call->who, event.region)
                            : confinement_allows_all(game, call->who);
    return may ? command_raise(game, event) : REPLY_REFUSED;
}

static Reply run_saveregion(Game *game, const Call *call)
{
    const char *name = call->arguments[0];
    Entity *region = name ? match_key(game, call->who, KIND_REGION, name)
                          : entity_region(game->world, call->who);
    if (!region || !confinement_allows(game, call->who, region))
        return REPLY_REFUSED;
    return raise_and_confirm(game, call, (Event){SAVE_REGION, .who = call->who, .region = region},
                             "saved", NULL);
}

static Reply run_save(Game *game, const Call *call)
{
    return raise_and_confirm(game, call, (Event){SAVE_DATABASES}, "saved", NULL);
}

static Reply run_cleanup(Game *game, const Call *call)
{
    return raise_and_confirm(game, call, (Event){CLEANUP}, "cleaned", NULL);
}

const Command upkeep_commands[] = {
    {"reload", .syntax = "", .level = LEVEL_BUILDER, .run = run_reload},
    {"reloaditems", .syntax = "", .level = LEVEL_BUILDER, .run = run_reload},
    {"reloadcharacters", .syntax = "", .level = LEVEL_BUILDER, .run = run_reload},
    {"reloadcommands", .syntax = "", .level = LEVEL_BUILDER, .run = run_reload},
    {"reloadlogics", .syntax = "", .level = LEVEL_BUILDER, .run = run_reload},
    {"reloadregion", .syntax = "[REGION]", .example = "reloadregion town", .level = LEVEL_BUILDER,
     .run = run_reloadregion},
    {"saveregion", .syntax = "[REGION]", .level = LEVEL_BUILDER, .run = run_saveregion},
    {"savedatabase", "savedatabases", "", .level = LEVEL_ADMIN, .run = run_save},
    {"saveplayers", .syntax = "", .level = LEVEL_ADMIN, .run = run_save},
    {"cleanup", .syntax = "", .level = LEVEL_ADMIN, .in_full = true, .run = run_cleanup},
    {0},
};
