/* sanctions.c - moderators' commands that kick, ban, mute and freeze, and list and lift those. */
#include "accounts/accounts.h"
#include "accounts/deadline.h"
#include "accounts/sanction.h"
#include "base/text.h"
#include "game/commands/commands.h"

#include <ctype.h>

typedef struct {
    const char *name;             /* of the account's field */
    const char *imposed, *lifted; /* the messages for whoever is under it */
} SanctionKind;

static SanctionKind ban = {SANCTION_BAN, "login.banned", NULL};
static SanctionKind mute = {SANCTION_MUTE, "sanction.muted", "sanction.unmuted"};
static SanctionKind freeze = {SANCTION_FREEZE, "sanction.frozen", "sanction.unfrozen"};

/* Only an admin has power over staff. */
static bool outranks(const Call *call, const Entity *account)
{
    return call->level == LEVEL_ADMIN || account_level(account) == LEVEL_PLAYER;
}

static Entity *find_subject(Game *game, const Call *call)
{
    Entity *account = find_account(game, call->arguments[0]);
    if (!account)
        return NULL;
    if (account == account_of(game->world, call->who))
        game_refuse(game, "admin.not_yourself", NULL);
    else if (!outranks(call, account))
        game_refuse(game, "admin.outranked", NULL);
    else
        return account;
    return NULL;
}

static Reply run_kick(Game *game, const Call *call)
{
    const Argument *name = ARGUMENTS({"name", call->arguments[0]});
    const Entity *account = find_subject(game, call);
    if (!account)
        return REPLY_REFUSED;
    const Argument *reason = ARGUMENTS({"reason", call->arguments[1] ? call->arguments[1] : ""});
    const char *farewell = tell_format(game, "admin.you_are_kicked", reason);
    bool was_there = false;
    EACH (slot, game->sessions) {
        Session *session = slot->value;
        if (session && session->account == account && !session->is_closing) {
            session_end(session, farewell);
            was_there = true;
        }
    }
    return was_there ? confirm(game, call, "admin.kicked", name)
                     : command_refuse(game, "not_online", name);
}

/* Reads "[TIME] [REASON]". A word that starts with a digit must be a time with its unit, since a
 * slip would otherwise make a sanction last for ever. */
static bool read_terms(Game *game, const Call *call, Value *sanction)
{
    const char *reason = call->arguments[1] ? call->arguments[1] : "";
    if (isdigit((unsigned char)*reason)) {
        Buffer word = {0};
        int64_t milliseconds;
        reason = text_word(reason, &word);
        bool is_time = text_duration(word.data, &milliseconds) && milliseconds &&
                       !isdigit((unsigned char)word.data[word.length - 1]);
        buffer_free(&word);
        if (!is_time)
            return game_refuse(game, "sanction.bad_time", NULL);
        table_set(sanction, "until", deadline_after(game, (milliseconds + 999) / 1000));
    }
    table_set(sanction, "reason", *reason ? value_text(reason) : NIL);
    table_set(sanction, "by", value_text(entity_name(call->who)));
    return true;
}

static void show_sanction(Game *game, const Call *call, const char *kind, const char *name,
                          Value sanction)
{
    Buffer terms = {0};
    sanction_describe(game, &terms, "sanction.terms", sanction);
    tell(game, call->who, "sanction.entry",
         ARGUMENTS({"kind", kind}, {"name", name}, {"by", as_text(table_get(sanction, "by"))},
                   {"terms", buffer_text(&terms)}));
    buffer_free(&terms);
}

static void notify(Game *game, const Entity *account, const SanctionKind *kind, const char *key,
                   Value sanction)
{
    Buffer notice = {0};
    sanction_describe(game, &notice, key, sanction);
    EACH (slot, game->sessions) {
        Session *session = slot->value;
        if (!session || session->account != account)
            continue;
        if (kind == &ban) {
            session_end(session, buffer_text(&notice));
        } else {
            session->restriction = sanction_restricts;
            tell_session_text(session, buffer_text(&notice));
        }
    }
    buffer_free(&notice);
}

static bool may_ban_network(Game *game, const Call *call, const Entity *bans)
{
    EACH (slot, game->sessions) {
        const Session *session = slot->value;
        if (!session || !network_contains(call->arguments[0], session->address))
            continue;
        if (session == call->who->session)
            return game_refuse(game, "admin.not_yourself", NULL);
        if (!outranks(call, session->account))
            return game_refuse(game, "admin.outranked", NULL);
    }
    return as_table(bans->own)->count <= MAX_ADDRESS_BANS ||
           game_refuse(game, "sanction.too_many", NULL);
}

static Reply ban_network(Game *game, const Call *call)
{
    const char *network = call->arguments[0];
    Entity *bans = entity_keyed(game->world, KIND_RECORD, ADDRESS_BANS);
    Value old = value_retain(bans->own), sanction = NIL;
    EACH (pair, *as_table(old))
        if (as_text(pair->key) && sanction_find(game, bans, as_text(pair->key)).type == VALUE_NIL)
            entity_change(game->world, bans, pair->key, NIL);
    value_release(old);
    if (!may_ban_network(game, call, bans) || !read_terms(game, call, &sanction))
        return REPLY_REFUSED;

    entity_set(game->world, bans, network, value_retain(sanction));
    EACH (slot, game->sessions)
        if (slot->key && network_contains(network, ((Session *)slot->value)->address))
            sanction_turns_away(slot->value, sanction);
    show_sanction(game, call, ban.name, network, sanction);
    value_release(sanction);
    return REPLY_HANDLED;
}

static Reply run_impose(Game *game, const Call *call)
{
    const SanctionKind *kind = call->command->data;
    if (kind == &ban && network_is_valid(call->arguments[0]))
        return ban_network(game, call);
    Entity *account = find_subject(game, call);
    Value sanction = NIL;
    if (!account || !read_terms(game, call, &sanction))
        return REPLY_REFUSED;

    entity_set(game->world, account, kind->name, value_retain(sanction));
    notify(game, account, kind, kind->imposed, sanction);
    show_sanction(game, call, kind->name, account_name(account), sanction);
    value_release(sanction);
    return REPLY_HANDLED;
}

static Reply run_lift(Game *game, const Call *call)
{
    const SanctionKind *kind = call->command->data;
    const char *name = call->arguments[0];
    bool is_network = kind == &ban && network_is_valid(name);
    Entity *holder = is_network ? entity_keyed(game->world, KIND_RECORD, ADDRESS_BANS)
                                : find_subject(game, call);
    if (!holder)
        return REPLY_REFUSED;
    const Argument *arguments = ARGUMENTS({"kind", kind->name}, {"name", name});
    if (sanction_find(game, holder, is_network ? name : kind->name).type == VALUE_NIL)
        return command_refuse(game, "sanction.absent", arguments);
    entity_set(game->world, holder, is_network ? name : kind->name, NIL);
    if (kind->lifted)
        notify(game, holder, kind, kind->lifted, NIL);
    return confirm(game, call, "sanction.lifted", arguments);
}

static Reply run_sanctions(Game *game, const Call *call)
{
    const SanctionKind *kinds[] = {&ban, &mute, &freeze};
    Mark before = task_mark(game);
    EACH (account, game->world->rolls[KIND_ACCOUNT]) {
        for (size_t i = 0; i < COUNT(kinds); i++) {
            Value sanction = sanction_find(game, *account, kinds[i]->name);
            if (sanction.type != VALUE_NIL)
                show_sanction(game, call, kinds[i]->name, account_name(*account), sanction);
        }
    }
    const Entity *bans = world_find_key(game->world, KIND_RECORD, ADDRESS_BANS);
    EACH (pair, *as_table(bans ? bans->own : NIL))
        if (as_text(pair->key) && sanction_find(game, bans, as_text(pair->key)).type != VALUE_NIL)
            show_sanction(game, call, ban.name, as_text(pair->key), pair->value);
    return task_mark(game).letters > before.letters ? REPLY_HANDLED
                                                    : confirm(game, call, "sanction.none", NULL);
}

#define MODERATOR .level = LEVEL_MODERATOR

const Command sanction_commands[] = {
    {"kick", .syntax = "NAME [REASON]", MODERATOR, .in_full = true, .run = run_kick},
    {"ban", .syntax = "NAME [TERMS]", .usage = "ban NAME|ADDRESS [TIME] [REASON]",
     .example = "ban 192.0.2.0/24 7d Spam.", MODERATOR, .in_full = true, .run = run_impose, &ban},
    {"unban", .syntax = "NAME", .usage = "unban NAME|ADDRESS", MODERATOR, .run = run_lift, &ban},
    {"mute", .syntax = "NAME [TERMS]", .usage = "mute NAME [TIME] [REASON]",
     .example = "mute Bob 30m Shouting.", MODERATOR, .in_full = true, .run = run_impose, &mute},
    {"unmute", .syntax = "NAME", MODERATOR, .run = run_lift, &mute},
    {"freeze", .syntax = "NAME [TERMS]", .usage = "freeze NAME [TIME] [REASON]", MODERATOR,
     .in_full = true, .run = run_impose, &freeze},
    {"unfreeze", "thaw", "NAME", MODERATOR, .run = run_lift, &freeze},
    {"sanctions", "bans", "", MODERATOR, .run = run_sanctions},
    {0},
};
