/* confine.c - admins' commands that limit a builder to some regions. */
#include "olc.h"

#include "base/text.h"
#include "game/account.h"
#include "game/commands/commands.h"
#include "game/confinement.h"

static Reply show_limit(Game *game, const Call *call, const Entity *account)
{
    Buffer names = {0};
    EACH (pair, *as_table(entity_get(account, CONFINEMENT_FIELD))) {
        if (names.length)
            messages_format(game->messages, &names, "list.and", NULL);
        buffer_add_text(&names, entity_key(world_find(game->world, as_entity(pair->value))));
    }
    tell(game, call->who, names.length ? "remit.limited" : "remit.unlimited",
         ARGUMENTS({"name", account_name(account)}, {"regions", buffer_text(&names)}));
    buffer_free(&names);
    return REPLY_HANDLED;
}

static Reply run_confine(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return REPLY_REFUSED;
    if (!call->arguments[1])
        return show_limit(game, call, account);
    if (account_level(account) == LEVEL_ADMIN)
        return command_refuse(game, "remit.admin", NULL);

    Value regions = NIL;
    Buffer key = {0};
    bool are_known = true;
    for (const char *rest = call->arguments[1]; *rest && are_known;) {
        rest = text_word(rest, &key);
        const Entity *region = match_key(game, call->who, KIND_REGION, key.data);
        if ((are_known = region))
            table_push(&regions, entity_value(region));
    }
    buffer_free(&key);
    if (are_known)
        entity_set(game->world, account, CONFINEMENT_FIELD, value_retain(regions));
    value_release(regions);
    return are_known ? show_limit(game, call, account) : REPLY_REFUSED;
}

static Reply run_unconfine(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->text);
    if (!account)
        return REPLY_REFUSED;
    entity_set(game->world, account, CONFINEMENT_FIELD, NIL);
    return show_limit(game, call, account);
}

const Command confining_commands[] = {
    {"confine", .syntax = "NAME [REGIONS]", .example = "confine Bob town docks",
     .level = LEVEL_ADMIN, .in_full = true, .run = run_confine},
    {"unconfine", .syntax = "NAME", .level = LEVEL_ADMIN, .in_full = true, .run = run_unconfine},
    {0},
};
