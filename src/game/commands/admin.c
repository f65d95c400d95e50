/* admin.c - commands over players and the server. */
#include "commands.h"

#include "game/account.h"

static Reply run_announce(Game *game, const Call *call)
{
    return command_raise(game, (Event){ANNOUNCE, .content = call->text});
}

static Entity *find_account(Game *game, const char *name)
{
    Entity *account = account_find_either(game->world, name);
    if (!account)
        game_refuse(game, "admin.no_account", ARGUMENTS({"name", name}));
    return account;
}

/* Ends each session of the account. Returns whether there was one. */
static bool throw_out(Game *game, const Entity *account, const char *key, const char *reason)
{
    Buffer farewell = {0};
    messages_format(game->messages, &farewell, key, ARGUMENTS({"reason", reason ? reason : ""}));
    bool found = false;
    EACH (slot, game->sessions) {
        Session *session = slot->value;
        if (session && session->account == account && !session->is_closing) {
            session_end(session, buffer_text(&farewell));
            found = true;
        }
    }
    buffer_free(&farewell);
    return found;
}

static Reply run_kick(Game *game, const Call *call)
{
    const Argument *name = ARGUMENTS({"name", call->arguments[0]});
    const Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return REPLY_REFUSED;
    if (!throw_out(game, account, "admin.you_are_kicked", call->arguments[1]))
        return command_refuse(game, "not_online", name);
    return confirm(game, call, "admin.kicked", name);
}

static Reply run_ban(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return REPLY_REFUSED;
    if (account == account_of(game->world, call->who))
        return command_refuse(game, "admin.not_yourself", NULL);
    entity_set(game->world, account, "banned_until", value_integer(INT64_MAX));
    entity_set(game->world, account, "ban_reason", value_text(call->arguments[1]));
    throw_out(game, account, "login.banned", call->arguments[1]);
    return confirm(game, call, "admin.banned", ARGUMENTS({"name", account_name(account)}));
}

static Reply run_unban(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->text);
    if (!account)
        return REPLY_REFUSED;
    entity_set(game->world, account, "banned_until", NIL);
    entity_set(game->world, account, "ban_reason", NIL);
    return confirm(game, call, "admin.unbanned", ARGUMENTS({"name", account_name(account)}));
}

static Reply run_level(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return REPLY_REFUSED;
    Level old = account_level(account), level = old;
    level_named(call->arguments[1], &level);
    if (old == LEVEL_ADMIN && level != old && account_count_admins(game->world) == 1)
        return command_refuse(game, "admin.last", NULL);
    account_set_level(game->world, account, level);

    const Argument *arguments =
        ARGUMENTS({"name", account_name(account)}, {"level", level_name(level)});
    EACH (session, game->online)
        if ((*session)->account == account && level != old)
            tell_session(*session, "admin.your_level", arguments);
    return confirm(game, call, "admin.level", arguments);
}

static void stop(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)session, (void)bytes, (void)size;
    game->host.stop(game->host.context);
}

static Reply run_shutdown(Game *game, const Call *call)
{
    (void)call;
    task_defer(game, stop, NULL, NULL, 0);
    return REPLY_HANDLED;
}

#define ADMIN .level = LEVEL_ADMIN

const Command admin_commands[] = {
    {"announce", .syntax = "TEXT", .example = "announce Back in five minutes.", ADMIN,
     .run = run_announce},
    {"kick", .syntax = "NAME [REASON]", ADMIN, .in_full = true, .run = run_kick},
    {"ban", .syntax = "NAME [REASON]", ADMIN, .in_full = true, .run = run_ban},
    {"unban", .syntax = "NAME", ADMIN, .run = run_unban},
    {"level", .syntax = "NAME [player|builder|moderator|admin]", .example = "level Bob builder",
     ADMIN, .in_full = true, .run = run_level},
    {"shutdown", .syntax = "", ADMIN, .in_full = true, .run = run_shutdown},
    {0},
};
