/* account.c - commands about one's own account and connection. */
#include "accounts/password.h"
#include "base/log.h"
#include "base/text.h"
#include "game/commands/commands.h"

#include <strings.h>

enum { MIN_WIDTH = 20, MAX_WIDTH = 1000 };

static Reply run_colour(Game *game, const Call *call)
{
    static const struct {
        const char *word;
        int colours;
    } choices[] = {{"off", 1}, {"on", 16}, {"16", 16}, {"256", 256}, {"true", 1 << 24}};
    Value colours = NIL;
    for (size_t i = 0; i < COUNT(choices); i++)
        if (!strcmp(choices[i].word, call->arguments[0]))
            colours = value_integer(choices[i].colours);
    session_set_preference(call->who->session, "colours", colours);
    return confirm(game, call, "colour", ARGUMENTS({"choice", call->arguments[0]}));
}

static Reply run_width(Game *game, const Call *call)
{
    int64_t width = 0;
    if (strcasecmp(call->text, "auto") &&
        (!text_integer(call->text, &width) || width < MIN_WIDTH || width > MAX_WIDTH))
        return command_refuse(game, "width.bad", NULL);
    session_set_preference(call->who->session, "width", width ? value_integer(width) : NIL);
    return confirm(game, call, "width.set", ARGUMENTS({"width", call->text}));
}

static Reply run_charset(Game *game, const Call *call)
{
    const char *choice = call->arguments[0];
    Value bits = strcmp(choice, "auto") ? value_integer(strcmp(choice, "ascii") ? 8 : 7) : NIL;
    session_set_preference(call->who->session, "character_bits", bits);
    return confirm(game, call, "charset", ARGUMENTS({"choice", choice}));
}

static Reply run_screenreader(Game *game, const Call *call)
{
    bool is_on = !call->arguments[0] || !strcmp(call->arguments[0], "on");
    session_set_preference(call->who->session, "screen_reader", is_on ? value_boolean(true) : NIL);
    return confirm(game, call, is_on ? "screenreader.on" : "screenreader.off", NULL);
}

static void ask_old_password(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)game, (void)bytes, (void)size;
    password_ask_to_change(session);
}

static Reply run_password(Game *game, const Call *call)
{
    task_defer(game, ask_old_password, call->who->session, NULL, 0);
    return REPLY_HANDLED;
}

static void use_up_claim_code(Game *game, Session *session, const char *bytes, size_t size)
{
    (void)bytes, (void)size;
    log_write(LOG_AUDIT, "%s claimed the world from %s", account_name(session->account),
              session->address);
    free(accounts_of(game)->claim_code);
    accounts_of(game)->claim_code = NULL;
}

static Reply run_claim(Game *game, const Call *call)
{
    Session *session = call->who->session;
    if (!password_may_try(session))
        return REPLY_HANDLED;
    if (!accounts_of(game)->claim_code || strcasecmp(accounts_of(game)->claim_code, call->text))
        return command_refuse(game, "claim.wrong", NULL);
    account_set_level(game->world, session->account, LEVEL_ADMIN);
    task_defer(game, use_up_claim_code, session, NULL, 0);
    return confirm(game, call, "claim.done", NULL);
}

static Reply run_quit(Game *game, const Call *call)
{
    if (!call->who->session)
        return command_refuse(game, "world.not_playing", NULL);
    if (!logic_ask(game, call->who, &(Event){CAN_QUIT, .who = call->who}))
        return REPLY_REFUSED;
    session_end(call->who->session, messages_find(game->messages, "world.goodbye"));
    return REPLY_HANDLED;
}

const Command account_commands[] = {
    {"colour", "color", "on|off|16|256|true|auto", .typed_only = true, .run = run_colour},
    {"width", .syntax = "COLUMNS", .usage = "width COLUMNS|auto", .example = "width 72",
     .typed_only = true, .run = run_width},
    {"charset", .syntax = "utf8|ascii|auto", .in_full = true, .typed_only = true,
     .run = run_charset},
    {"screenreader", .syntax = "[on|off]", .typed_only = true, .run = run_screenreader},
    {"password", .syntax = "", .in_full = true, .typed_only = true, .run = run_password},
    {"claim", .syntax = "CODE", .typed_only = true, .unlisted = true, .run = run_claim},
    {"quit", .syntax = "", .in_full = true, .run = run_quit},
    {0},
};
