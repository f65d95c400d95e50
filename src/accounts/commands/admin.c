/* admin.c - commands over accounts and the server. */
#include "accounts/login.h"
#include "accounts/password.h"
#include "accounts/personal.h"
#include "accounts/token.h"
#include "base/text.h"
#include "game/commands/commands.h"
#include "game/confinement.h"
#include "game/handover.h"

#include <strings.h>

enum { MAX_USERS_SHOWN = 1000, MAX_SHUTDOWN_MINUTES = 24 * 60 };

Entity *find_account(Game *game, const char *name)
{
    Entity *account = account_find_answerable(game->world, name);
    if (!account)
        game_refuse(game, "admin.no_account", ARGUMENTS({"name", name}));
    return account;
}

static Reply run_announce(Game *game, const Call *call)
{
    return command_raise(game, (Event){ANNOUNCE, .content = call->text});
}

static void show_user(Game *game, const Call *call, const Session *session)
{
    const char *minutes = DECIMAL((game->world->clock - session->opened_at) / 60000);
    tell(game, call->who, session->account ? "users.entry" : "users.stranger",
         ARGUMENTS({"account", session->account ? account_name(session->account) : ""},
                   {"name", session->character ? entity_name(session->character) : "-"},
                   {"level", level_name(account_level(session->account))},
                   {"address", session->address}, {"minutes", minutes}));
}

static Reply run_users(Game *game, const Call *call)
{
    const Entity *account = account_find_answerable(game->world, call->text);
    size_t count = 0;
    EACH (slot, game->sessions) {
        const Session *session = slot->value;
        if (!session || session->is_closing ||
            !(account ? session->account == account
                      : text_starts_with(session->address, call->text)))
            continue;
        if (++count <= MAX_USERS_SHOWN)
            show_user(game, call, session);
    }
    return confirm(game, call, "users.total", ARGUMENTS({"count", DECIMAL(count)}));
}

static Reply run_invite(Game *game, const Call *call)
{
    char *code = invitation_make(game);
    tell(game, call->who, "invitation.made", ARGUMENTS({"code", code}));
    free(code);
    return REPLY_HANDLED;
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

static void follow_account(Game *game, Session *session, const char *name, size_t size)
{
    (void)size;
    session->account = account_find(game->world, name);
}

static Reply run_rename(Game *game, const Call *call)
{
    const char *old = call->arguments[0];
    Entity *account = account_find_either(game->world, old);
    if (!account)
        return command_refuse(game, "admin.no_account", ARGUMENTS({"name", old}));
    Buffer name = {0};
    bool renames_account = account_find(game->world, old) == account;
    const char *fault = name_check(game, renames_account ? NULL : account, account_level(account),
                                   call->arguments[1], &name);
    if (fault) {
        buffer_free(&name);
        return command_refuse(game, fault, NULL);
    }
    const Argument *arguments = ARGUMENTS({"old", old}, {"name", name.data});
    EACH (slot, game->sessions) {
        Session *session = slot->value;
        if (!session || session->account != account)
            continue;
        tell_session(session, "admin.renamed", arguments);
        if (renames_account)
            task_defer(game, follow_account, session, name.data, name.length);
    }
    if (renames_account) /* they are stored under its id, which comes from its name */
        token_forget_all(game->world, account);
    account_rename(game->world, old, name.data);
    tell(game, call->who, "admin.renamed", arguments);
    buffer_free(&name);
    return REPLY_HANDLED;
}

/* The admin's session holds the name and the new password while that is hashed. */
static void store_reset_password(Session *session, const char *hash)
{
    Game *game = session->game;
    Entity *account = account_find(game->world, login_of(session)->name);
    if (hash && account && account_level(session->account) == LEVEL_ADMIN) {
        password_replace(session, account, hash, "admin.your_password_reset");
        tell_session(session, "admin.password_reset",
                     ARGUMENTS({"name", login_of(session)->name},
                               {"password", login_of(session)->password}));
    }
    login_forget_answers(session);
}

static void reset_password(Game *game, Session *session, const char *name, size_t size)
{
    (void)game, (void)size;
    login_forget_answers(session);
    login_of(session)->name = memory_string(name);
    login_of(session)->password = passwords_new_code();
    password_hash(session, login_of(session)->password, store_reset_password);
}

static Reply run_resetpassword(Game *game, const Call *call)
{
    const Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return REPLY_REFUSED;
    if (account == call->who->session->account)
        return command_refuse(game, "admin.not_yourself", NULL);
    const char *name = account_name(account);
    task_defer(game, reset_password, call->who->session, name, strlen(name));
    return REPLY_HANDLED;
}

static bool is_in_use(const Game *game, const Entity *account)
{
    EACH (slot, game->sessions)
        if (slot->value && ((Session *)slot->value)->account == account)
            return true;
    EACH (character, *as_table(entity_get(account, "characters")))
        if (world_find(game->world, as_entity(character->value))->place)
            return true;
    return false;
}

static Reply run_eraseaccount(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return REPLY_REFUSED;
    if (account == call->who->session->account)
        return command_refuse(game, "erase.yourself", NULL);
    Buffer characters = {0};
    EACH (each, *as_table(entity_get(account, "characters")))
        tell_join(game, &characters, entity_name(world_find(game->world, as_entity(each->value))));
    const Argument *arguments =
        ARGUMENTS({"name", account_name(account)}, {"characters", buffer_text(&characters)});
    bool is_sure = call->arguments[1] && !strcasecmp(call->arguments[1], "forever");
    const char *obstacle = is_in_use(game, account) ? "erase.in_use"
                           : !is_sure               ? "erase.sure"
                                                    : NULL;
    Reply reply = obstacle ? command_refuse(game, obstacle, arguments)
                           : confirm(game, call, "erase.done", arguments);
    buffer_free(&characters);
    if (!obstacle)
        personal_erase(game, account);
    return reply;
}

static void set_shutdown(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)session;
    int64_t delay;
    memcpy(&delay, bytes, size);
    game_shut_down(game, delay);
}

static Reply run_shutdown(Game *game, const Call *call)
{
    int64_t minutes = 0;
    if (!strcasecmp(call->text, "cancel"))
        minutes = -1;
    else if (*call->text && strcasecmp(call->text, "now") &&
             (!text_integer(call->text, &minutes) || minutes < 0 || minutes > MAX_SHUTDOWN_MINUTES))
        return command_refuse(game, "shutdown.bad", NULL);
    if (minutes < 0 && !game->shutdown_at)
        return command_refuse(game, "shutdown.none", NULL);
    task_defer(game, set_shutdown, NULL, &(int64_t){minutes * 60000}, sizeof(int64_t));
    return REPLY_HANDLED;
}

static void ask_for_upgrade(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)bytes, (void)size;
    handover_request(game)(game->host.context, session);
}

static Reply run_upgrade(Game *game, const Call *call)
{
    if (!handover_request(game))
        return command_refuse(game, "upgrade.no_server", NULL);
    task_defer(game, ask_for_upgrade, call->who->session, NULL, 0);
    return REPLY_HANDLED;
}

static Reply show_confinement(Game *game, const Call *call, const Entity *account)
{
    Buffer names = {0};
    EACH (pair, *as_table(entity_get(account, CONFINEMENT_FIELD)))
        tell_join(game, &names, entity_key(world_find(game->world, as_entity(pair->value))));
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
        return show_confinement(game, call, account);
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
    return are_known ? show_confinement(game, call, account) : REPLY_REFUSED;
}

static Reply run_unconfine(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->text);
    if (!account)
        return REPLY_REFUSED;
    entity_set(game->world, account, CONFINEMENT_FIELD, NIL);
    return show_confinement(game, call, account);
}

#define ADMIN .level = LEVEL_ADMIN

const Command admin_commands[] = {
    {"users", .usage = "users [NAME|ADDRESS]", .level = LEVEL_MODERATOR, .run = run_users},
    {"invite", .syntax = "", .level = LEVEL_MODERATOR, .in_full = true, .run = run_invite},
    {"announce", .syntax = "TEXT", .example = "announce Back in five minutes.", ADMIN,
     .run = run_announce},
    {"level", .syntax = "NAME [player|builder|moderator|admin]", .example = "level Bob builder",
     ADMIN, .in_full = true, .run = run_level},
    {"rename", .syntax = "NAME [to] NEW", .example = "rename Bob to Robert", ADMIN, .in_full = true,
     .run = run_rename},
    {"resetpassword", .syntax = "NAME", ADMIN, .in_full = true, .typed_only = true,
     .run = run_resetpassword},
    {"eraseaccount", .syntax = "NAME [WORD]", .usage = "eraseaccount NAME [forever]", ADMIN,
     .in_full = true, .typed_only = true, .run = run_eraseaccount},
    {"shutdown", .usage = "shutdown [MINUTES|cancel]", .example = "shutdown 5", ADMIN,
     .in_full = true, .run = run_shutdown},
    {"upgrade", .syntax = "", ADMIN, .in_full = true, .yields = true, .run = run_upgrade},
    {"confine", .syntax = "NAME [REGIONS]", .example = "confine Bob town docks", ADMIN,
     .in_full = true, .run = run_confine},
    {"unconfine", .syntax = "NAME", ADMIN, .in_full = true, .run = run_unconfine},
    {0},
};
